#include "arena/play/runner.hpp"

#include <algorithm>
#include <utility>

#include "arena/parallel/packing.hpp"
#include "arena/play/host.hpp"
#include "arena/store/store.hpp"
#include "engine/support/log.hpp"
#include "engine/support/progress.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace {

/// The order of play: each game has a slot, set by set and then table by table.
class Slots {
 public:
  explicit Slots(const Schedule& schedule)
      : size_(schedule.tables.front().set_size()),
        tables_(std::ssize(schedule.tables)),
        games_(schedule.games) {}

  std::int64_t count() const { return games_ * tables_; }

  std::int64_t of(std::int64_t table, std::int64_t number) const {
    const std::int64_t set = number / size_;
    return (set * size_ * tables_) + (table * width(set)) + (number % size_);
  }

  /// The table and the number.
  std::pair<std::int64_t, std::int64_t> at(std::int64_t slot) const {
    const std::int64_t set = slot / (size_ * tables_);
    const std::int64_t within = slot % (size_ * tables_);
    return {within / width(set), (set * size_) + (within % width(set))};
  }

 private:
  /// The last set may be short.
  std::int64_t width(std::int64_t set) const { return std::min(size_, games_ - (set * size_)); }

  std::int64_t size_;
  std::int64_t tables_;
  std::int64_t games_;
};

/// What is left to play, as the leader tells the others.
struct Agenda {
  std::int64_t jobs = 0;
  bool keep_moves = false;
  /// For each slot that is already played, in order, how many open slots come before it.
  std::vector<std::int64_t> gaps{};
  /// For each table. One that is in the store goes on as it was begun.
  std::vector<std::optional<std::uint64_t>> shared_seeds{};

  std::int64_t slot(std::int64_t job) const {
    return job + (std::ranges::upper_bound(gaps, job) - gaps.begin());
  }

  void share(const WorkerPool& workers) {
    std::string bytes;
    pack(bytes, jobs, keep_moves);
    for (const std::optional<std::uint64_t>& seed : shared_seeds) {
      pack(bytes, seed.has_value(), seed.value_or(0));
    }
    for (const std::int64_t gap : gaps) pack(bytes, gap);
    bytes = workers.share(std::move(bytes));
    std::string_view rest = bytes;
    unpack(rest, jobs, keep_moves);
    for (std::optional<std::uint64_t>& seed : shared_seeds) {
      bool shared = false;
      unpack(rest, shared, seed.emplace());
      if (!shared) seed.reset();
    }
    gaps.resize(rest.size() / sizeof(std::int64_t));
    for (std::int64_t& gap : gaps) unpack(rest, gap);
  }
};

/// Calls `use` with all the fields of a game.
template <class Played, class Use>
void with_fields(Played& game, const Use& use) {
  use(game.number, game.set, game.seed, game.seating, game.result, game.forfeited, game.plies,
      game.digest, game.ending, game.start, game.moves, game.lapses, game.luck);
}

/// One run of a schedule.
class Runner {
 public:
  Runner(const Schedule& schedule, const RunOptions& options)
      : schedule_(schedule), options_(options), slots_(schedule) {}

  RunReport run(const WorkerPool& workers) {
    for (const Matchup& table : schedule_.tables) agenda_.shared_seeds.push_back(table.shared_seed);
    if (workers.leads()) plan();
    agenda_.share(workers);
    if (workers.leads() && !options_.label.empty()) {
      const std::int64_t total = schedule_.games == kEndlessGames ? 0 : agenda_.jobs;
      progress_.emplace(options_.label, "games", static_cast<double>(total));
    }
    workers.run({.jobs = static_cast<std::uint64_t>(agenda_.jobs),
                 .make_worker = [this] { return make_worker(); },
                 .deliver = [this](std::uint64_t job,
                                   const std::string& bytes) { return deliver(job, bytes); },
                 .in_order = false});
    report_.interrupted = !workers.share(report_.interrupted ? "interrupted" : "").empty();
    return report_;
  }

 private:
  Matchup table_at(std::size_t place) const {
    Matchup table = schedule_.tables[place];
    table.shared_seed = agenda_.shared_seeds[place];
    return table;
  }

  void plan() {
    bool wanted = true;
    std::vector<std::int64_t>& done = agenda_.gaps;
    if (options_.store != nullptr) {
      entry_ = options_.store->enter(schedule_);
      agenda_.shared_seeds = entry_.shared_seeds;
      for (const std::string& notice : entry_.notices) log::warn("{}", notice);
    }
    for (std::size_t table = 0; table < entry_.tables.size(); ++table) {
      const Matchup seated = table_at(table);
      const auto visit = [&](PlayedGame game) {
        game.seating = seated.seating(schedule_.game->info(), game.number);
        game.set = game.number / seated.set_size();
        done.push_back(slots_.of(static_cast<std::int64_t>(table), game.number));
        if (!wanted || !options_.on_game) return;
        if (schedule_.luck) game.luck = Host(schedule_, false, nullptr).luck_of(seated, game);
        wanted = options_.on_game(std::move(game));
      };
      options_.store->for_each_played(entry_, table, schedule_.games, visit,
                                      schedule_.luck != nullptr);
    }
    std::ranges::sort(done);
    report_.found = std::ssize(done);
    for (std::int64_t i = 0; i < report_.found; ++i) done[i] -= i;
    agenda_.jobs = wanted ? slots_.count() - report_.found : 0;
    agenda_.keep_moves =
        options_.keep_moves || (options_.store != nullptr && options_.store->keeps_moves());
    if (report_.found > 0 && !options_.label.empty()) {
      log::info("{}: {} of the games are already in the store", options_.label, report_.found);
      if (!entry_.other_build.empty()) {
        log::info("they were begun by build {}", quote(entry_.other_build));
      }
    }
  }

  /// Its result is empty for a game that was given up.
  Worker make_worker() const {
    const auto host = std::make_shared<Host>(schedule_, agenda_.keep_moves, options_.stop);
    return [this, host](std::uint64_t job) {
      const auto [place, number] = slots_.at(agenda_.slot(static_cast<std::int64_t>(job)));
      std::string bytes;
      if (const std::optional<PlayedGame> game = host->play(table_at(place), number)) {
        with_fields(*game, [&](const auto&... fields) { pack(bytes, fields...); });
      }
      return bytes;
    };
  }

  bool deliver(std::uint64_t job, std::string_view bytes) {
    if (bytes.empty()) {
      report_.interrupted = true;
      return false;
    }
    PlayedGame game;
    with_fields(game, [&](auto&... fields) { unpack(bytes, fields...); });
    if (options_.store != nullptr) {
      const auto table = slots_.at(agenda_.slot(static_cast<std::int64_t>(job))).first;
      options_.store->add(entry_, table, game);
    }
    ++report_.played;
    if (progress_ && game.forfeited != kNobody) warn_of_forfeit(game);
    const bool wanted = !options_.on_game || options_.on_game(std::move(game));
    if (progress_) {
      progress_->update(static_cast<double>(report_.played), options_.note ? options_.note() : "");
    }
    return wanted;
  }

  void warn_of_forfeit(const PlayedGame& game) {
    constexpr int kMostShown = 10;
    const int player = game.seating[game.forfeited];
    if (++forfeits_[player] > kMostShown) return;
    log::warn("{} loses game {} by {}{}", schedule_.players[player].name, game.number + 1,
              game.ending, forfeits_[player] == kMostShown ? " (its next ones are not shown)" : "");
  }

  const Schedule& schedule_;
  const RunOptions& options_;
  Slots slots_;
  Agenda agenda_;
  Store::Entry entry_;
  RunReport report_;
  std::optional<Progress> progress_;
  std::vector<std::int64_t> forfeits_ = std::vector<std::int64_t>(schedule_.players.size());
};

}  // namespace

RunReport run_schedule(const Schedule& schedule, const RunOptions& options,
                       const WorkerPool& workers) {
  if (schedule.tables.empty()) return {};
  return Runner(schedule, options).run(workers);
}

}  // namespace tablier
