#include "arena/gauge/gauge.hpp"

#include <map>

#include "agents/catalogue.hpp"
#include "agents/reference/ladder.hpp"
#include "arena/parallel/packing.hpp"
#include "arena/play/luck.hpp"
#include "arena/play/runner.hpp"
#include "engine/catalogue.hpp"
#include "engine/support/error.hpp"
#include "engine/support/log.hpp"
#include "engine/support/progress.hpp"

namespace tablier {
namespace {

std::vector<double> elos_of(const ReferenceLadder& ladder) {
  std::vector<double> elos;
  elos.reserve(ladder.rungs.size());
  for (const Rung& rung : ladder.rungs) elos.push_back(rung.elo);
  return elos;
}

/// One call of `gauge`. The leader decides each round, and tells the other processes.
class Gauging {
 public:
  Gauging(const GamePtr& game, const Player& player, const GaugeOptions& options)
      : ladder_(ladder_of(*game)),
        options_(options),
        estimate_(elos_of(ladder_), options.guess.value_or(ReferenceLadder::kGreedyElo)),
        schedule_{.game = game,
                  .players = {player},
                  .tables = {{.players = {0, 1}}},
                  .pace = options.pace,
                  .luck = options.luck},
        openings_(load_openings(*game, "reference", std::nullopt)),
        result_{.game = game->info().spec,
                .agent = player.name,
                .ladder = ladder_.name,
                .luck_adjusted = options.luck != nullptr} {
    if (game->info().spec != ladder_.game) {
      refuse("the ladder is played in {}; load the player for that game", ladder_.game);
    }
    // A rung that is gauged needs a name of its own, to meet itself.
    if (rung_named(ladder_, player.name) != nullptr) schedule_.players[0].name += "-2";
  }

  Gauge run(const WorkerPool& workers) {
    if (workers.leads() && !options_.label.empty()) progress_.emplace(options_.label, "games", 0);
    for (int number = 0; !result_.interrupted; ++number) {
      const GaugeRound round = agree_on_round(workers);
      if (round.sets == 0) break;
      play(round, derive_seed(options_.seed, number, round.rung), workers);
    }
    if (estimate_.sets() > 0) result_.rating = estimate_.rating();
    for (int rung = 0; rung < std::ssize(ladder_.rungs); ++rung) {
      const RunningSums& scores = estimate_.scores(rung);
      if (scores.count == 0) continue;
      result_.rungs.push_back({.rung = rung + 1,
                               .elo = ladder_.rungs[rung].elo,
                               .games = 2 * static_cast<std::int64_t>(scores.count),
                               .score = scores.mean()});
    }
    return result_;
  }

 private:
  GaugeRound agree_on_round(const WorkerPool& workers) const {
    GaugeRound round = estimate_
                           .next_round({.margin = options_.margin,
                                        .least_sets = options_.least_games / 2,
                                        .most_sets = std::max<std::int64_t>(options_.games / 2, 1)})
                           .value_or(GaugeRound{});
    std::string bytes;
    pack(bytes, round.rung, round.sets);
    bytes = workers.share(std::move(bytes));
    std::string_view rest = bytes;
    unpack(rest, round.rung, round.sets);
    return round;
  }

  void play(const GaugeRound& round, std::uint64_t seed, const WorkerPool& workers) {
    if (!rungs_.contains(round.rung)) {
      rungs_[round.rung] = load_player(schedule_.game, rung_spec(round.rung + 1));
    }
    schedule_.players.resize(1);
    schedule_.players.push_back(rungs_[round.rung]);
    schedule_.tables[0].seed = seed;
    schedule_.games = 2 * round.sets;
    schedule_.openings = openings_;
    Rng(seed).shuffle(schedule_.openings.positions);

    // Summed in the order of the sets, whichever ends first.
    std::map<std::int64_t, RunningSums> sets;
    const auto count = [&](const PlayedGame& game) {
      sets[game.set].add(player_outcome(schedule_.game->info(), game, 0).adjusted_score);
      note(game);
      return true;
    };
    const RunOptions running{.store = options_.store, .stop = options_.stop, .on_game = count};
    result_.interrupted = run_schedule(schedule_, running, workers).interrupted;
    for (const auto& [number, set] : sets) {
      if (set.count < 2) continue;
      estimate_.add(round.rung, 0.5 + ((set.mean() - 0.5) / ((2 * ladder_.ceiling) - 1)));
    }
    result_.games = 2 * estimate_.sets();
    if (progress_ && result_.games > 0) so_far_ = "Elo " + rating_text(estimate_.rating());
  }

  void note(const PlayedGame& game) {
    constexpr int kMostShown = 3;
    if (game.forfeited != kNobody && ++result_.forfeits <= kMostShown && progress_) {
      log::warn("{} loses a game by {}", result_.agent, game.ending);
    }
    if (progress_) progress_->update(++games_ended_, so_far_);
  }

  const ReferenceLadder& ladder_;
  const GaugeOptions& options_;
  LadderEstimate estimate_;
  Schedule schedule_;
  Openings openings_;
  Gauge result_;
  std::map<int, Player> rungs_;
  std::optional<Progress> progress_;
  double games_ended_ = 0;
  std::string so_far_;
};

}  // namespace

GamePtr ladder_game(const Game& game) { return load_game(ladder_of(game).game); }

Gauge gauge(const GamePtr& game, const Player& player, const GaugeOptions& options,
            const WorkerPool& workers) {
  return Gauging(game, player, options).run(workers);
}

}  // namespace tablier
