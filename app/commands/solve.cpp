#include <algorithm>
#include <cmath>

#include "agents/catalogue.hpp"
#include "agents/tables/judge.hpp"
#include "agents/tables/slice_folder.hpp"
#include "agents/tables/store.hpp"
#include "app/cli/command.hpp"
#include "engine/catalogue.hpp"
#include "engine/support/error.hpp"
#include "engine/support/json.hpp"
#include "engine/support/log.hpp"
#include "engine/support/progress.hpp"
#include "engine/support/text.hpp"
#include "search/proof/check.hpp"

namespace tablier {
namespace solving {

/// What the command prints, in both forms.
struct Output {
  Json json;
  std::string text;

  /// A figure is shown as it is in JSON, unless `shown` says otherwise.
  void add(const char* key, std::string_view label, const Json& value, std::string shown = {}) {
    json[key] = value;
    if (shown.empty()) shown = value.is_string() ? value.get<std::string>() : json_text(value);
    text += fmt::format("{:<26}{}\n", label, shown);
  }
};

void describe(const exact::Solution& solution, bool sliced, Output& out) {
  const exact::Tablebase::Summary& summary = solution.table().summary;
  out.add("positions", "positions", summary.positions);
  if (solution.game().chance() == nullptr) {
    out.add("won", "won by the mover", summary.won);
    out.add("lost", "lost", summary.lost);
    out.add("drawn", "drawn", summary.positions - summary.won - summary.lost);
    out.add("longest_win", sliced ? "longest win to an exit" : "longest win, in plies",
            summary.longest);
  } else {
    out.add("entries", "entries", solution.table().section<DiceIndex::Code>(0).size());
    out.add("sweeps", "sweeps", summary.longest);
  }
  const std::optional<exact::Verdict> start = solution.headline();
  if (start && solution.is_race()) {
    out.add("expected_turns", "expected turns", -start->worth,
            fmt::format("{:.7f}", -start->worth));
  } else if (start) {
    out.add("value", "first seat's score", start->payoff, fmt::format("{:.7f}", start->payoff));
  }
}

/// Adds the mean of some samples, with the half-width of its 95% interval.
void add_mean(Output& out, const char* key, std::string_view label,
              const std::vector<double>& samples) {
  const auto size = static_cast<double>(samples.size());
  double mean = 0;
  double squares = 0;
  for (const double sample : samples) mean += sample / size;
  for (const double sample : samples) squares += (sample - mean) * (sample - mean);
  if (samples.size() < 2) {
    out.json[key] = {{"value", samples.empty() ? Json() : Json(mean)}, {"margin", nullptr}};
    return;
  }
  const double margin = 1.96 * std::sqrt(squares / (size - 1) / size);
  out.add(key, label, Json{{"value", mean}, {"margin", margin}},
          fmt::format("{:.5f} ± {:.5f}", mean, margin));
}

/// Adds a share, with the distance to the farther end of Wilson's 95% interval.
void add_share(Output& out, const char* key, std::string_view label, double hits, double size) {
  constexpr double kSquare = 1.96 * 1.96;
  const double centre = (hits + (kSquare / 2)) / (size + kSquare);
  const double margin =
      std::abs(centre - (hits / size)) +
      (std::sqrt(kSquare * ((hits * (size - hits) / size) + (kSquare / 4))) / (size + kSquare));
  out.add(key, label, Json{{"value", hits / size}, {"margin", margin}},
          fmt::format("{:.2f}% ± {:.2f}", 100 * hits / size, 100 * margin));
}

Output judge(const exact::Solution& solution, const Player& player, int decisions,
             const Context& context) {
  std::vector<double> costs;
  std::vector<double> mistakes;
  Judgement sum;
  Progress progress("judging", "decisions", decisions);
  const auto make_worker = [&] {
    return [&, agent = std::shared_ptr(player.make())](std::uint64_t job) {
      const auto judgement = judge_decision(solution, *agent, derive_seed(context.seed(), job));
      if (!judgement) refuse("the choice of move hardly ever matters in this table");
      return std::string(reinterpret_cast<const char*>(&*judgement), sizeof(Judgement));
    };
  };
  const auto deliver = [&](std::uint64_t job, const std::string& bytes) {
    Judgement judgement;
    bytes.copy(reinterpret_cast<char*>(&judgement), sizeof judgement);
    costs.push_back(judgement.cost);
    if (judgement.cost > 0) mistakes.push_back(judgement.cost);
    sum.random_cost += judgement.random_cost / decisions;
    sum.random_share += judgement.random_share / decisions;
    progress.update(static_cast<double>(job + 1));
    return true;
  };
  context.workers().run({.jobs = static_cast<std::uint64_t>(decisions),
                         .make_worker = make_worker,
                         .deliver = deliver});
  Output out;
  out.add("agent", "agent", player.spec);
  out.add("decisions", "decisions that matter", decisions);
  add_share(out, "best_moves", "best moves", static_cast<double>(costs.size() - mistakes.size()),
            decisions);
  out.add("unit", "costs are in", solution.is_race() ? "turns" : "score");
  add_mean(out, "cost_per_decision", "cost of a decision", costs);
  add_mean(out, "cost_per_mistake", "cost of a mistake", mistakes);
  out.add("random_best_moves", "random's best moves", sum.random_share,
          fmt::format("{:.2f}%", 100 * sum.random_share));
  out.add("random_cost_per_decision", "random's cost", sum.random_cost,
          fmt::format("{:.5f}", sum.random_cost));
  return out;
}

/// Some positions of every slice, evenly spaced: as many of each as it has, or as `most`.
std::uint64_t check_slices(const SliceFolder& folder, int pieces, const exact::Solution& solution,
                           int most, const Context& context) {
  const std::vector<SlicedIndex::Slice>& slices = folder.index().slices();
  const auto count =
      std::ranges::count_if(slices, [&](const auto& slice) { return slice.pieces <= pieces; });
  Progress progress("checking", "slices", static_cast<double>(count));
  std::uint64_t checked = 0;
  const auto check = [&](std::uint64_t slice) {
    const SliceFile file = folder.file(static_cast<int>(slice));
    std::vector<std::uint8_t> block(SliceFile::kBlockBytes);
    for (std::uint64_t number = 0; number < file.blocks(); ++number)
      file.read_fates(number, block.data());
    std::uint64_t states = 0;
    for (std::uint64_t number = 0; number < slices[slice].size;
         number += 1 + ((slices[slice].size - 1) / most)) {
      const std::optional<State> state = folder.index().state({static_cast<int>(slice), number});
      if (state) check_verdict(solution, *state);
      states += state ? 1 : 0;
    }
    return std::to_string(states);
  };
  context.workers().run({.jobs = static_cast<std::uint64_t>(count),
                         .make_worker = [&] { return check; },
                         .deliver =
                             [&](std::uint64_t slice, const std::string& states) {
                               checked += std::stoull(states);
                               progress.update(static_cast<double>(slice + 1));
                               return true;
                             }});
  return checked;
}

void describe_slices(const SliceFolder& folder, int pieces, Output& out) {
  std::uint64_t bytes = 0;
  for (int number = 0; const SlicedIndex::Slice& slice : folder.index().slices()) {
    if (slice.pieces > pieces) break;
    const SliceFile file = folder.file(number++);
    const SliceFile::Counts& counts = file.counts();
    out.json["slices"][slice.name] = {
        {"won", counts.won}, {"drawn", counts.drawn}, {"lost", counts.lost}};
    bytes += file.bytes();
  }
  out.add("bytes", "on the disk", bytes,
          fmt::format("{:.2f} GB", static_cast<double>(bytes) / 1e9));
}

class SolveCommand final : public Command {
  Help help() const override {
    return {"solve", "Solve a game or its endgames exactly, and keep the table",
            "tablier solve puluc:pieces=3 --judge greedy"};
  }

  std::vector<Argument> arguments() override {
    return {game_argument(game_),
            {.name = "--pieces", .target = &pieces_, .help = "endgames of at most so many pieces"},
            {.name = "--whole",
             .target = &whole_,
             .help = "as many pieces as the game's tables can have"},
            {.name = "--estimate",
             .target = &estimate_,
             .help = "only say what a large table would take"},
            {.name = "--check",
             .target = &check_,
             .help = "check so many positions of each slice of a large table",
             .range = {1, 2e9}},
            {.name = "--again", .target = &again_, .help = "solve even if the table is there"},
            {.name = "--judge", .target = &agent_, .help = "measure an agent against the table"},
            {.name = "--decisions",
             .target = &decisions_,
             .help = "how many of the agent's decisions to judge (2000)",
             .range = {1, 1e8}}};
  }

  /// Of the small tables: the one that is asked for, or the largest if a larger one is.
  TableFile choose_file(const Game& game, const std::optional<SliceFolder>& slices) {
    const std::vector<TableFile> files = TableFile::required_for(game, tables_folder());
    if (whole_ && pieces_) refuse("give --whole or --pieces, not both");
    if (whole_ && slices) pieces_ = slices->most_pieces();
    if (!pieces_) return files.front();
    if (!files.front().pieces()) refuse("{} has one table; leave out --pieces", game.info().spec);
    const int least = files.back().pieces().value_or(0);
    const int most = slices ? slices->most_pieces() : files.front().pieces().value_or(0);
    if (pieces_ < least || pieces_ > most)
      refuse("--pieces must be from {} to {} for {}", least, most, game.info().spec);
    const auto found = std::ranges::find(files, pieces_, &TableFile::pieces);
    return found != files.end() ? *found : files.front();
  }

  static std::string needs_text(const SliceFolder::Needs& needs, int threads) {
    return fmt::format(
        "{} positions to solve: about {} on {}, {:.1f} GB of memory and up to {:.1f} GB of disk",
        short_number(static_cast<double>(needs.positions)), short_duration(needs.seconds),
        counted(threads, "thread"), needs.memory / 1e9, needs.disk / 1e9);
  }

  static std::shared_ptr<const exact::Solution> stored(const TableFile& file) {
    try {
      return file.exists() ? file.open() : nullptr;
    } catch (const DamagedTable&) {
      log::warn("the table {} is damaged or out of date; making it again", file.path());
      return nullptr;
    }
  }

  int run(const Context& context) override {
    if (decisions_ && agent_.empty()) refuse("--decisions goes with --judge AGENT");
    const GamePtr game = load_game(game_);
    const std::optional<SliceFolder> slices = SliceFolder::of(*game, tables_folder());
    const TableFile file = choose_file(*game, slices);
    const bool large = slices && pieces_ > file.pieces();
    if (!large && (estimate_ || check_))
      refuse("--estimate and --check are for the large tables of --pieces and --whole");
    const int pieces = (large ? pieces_ : file.pieces()).value_or(0);
    const SliceFolder::Needs needs =
        large ? slices->needs(pieces, context.threads) : SliceFolder::Needs{};
    if (estimate_) {
      const Json json{{"positions", needs.positions},
                      {"seconds", needs.seconds},
                      {"memory", needs.memory},
                      {"disk", needs.disk}};
      fmt::print("{}\n", context.json ? json_text(json) : needs_text(needs, context.threads));
      return 0;
    }
    const Stopwatch watch;
    // Even with --again, so that a newer release's table is refused and not replaced.
    std::shared_ptr<const exact::Solution> solution = stored(file);
    const bool cached = solution && !again_ && needs.positions == 0;
    if (needs.positions > 0) log::info("{}", needs_text(needs, context.threads));
    if (large) slices->make(pieces, context.threads, again_);
    if (!solution || again_) {
      solution.reset();
      solution = file.make(context.threads);
    }
    if (large) solution = slices->open(pieces, check_ ? 2048 : 128);
    Output out;
    out.add("game", "game", game->info().spec);
    out.add("covers", "covers",
            solution->info().covers + (pieces > 0 ? fmt::format(", up to {} pieces", pieces) : ""));
    describe(*solution, large, out);
    out.add("table", "table", large ? slices->path() : file.path());
    if (large) describe_slices(*slices, pieces, out);
    out.json["cached"] = cached;
    const double seconds = watch.seconds();
    out.add("seconds", cached ? "read in" : "solved in", seconds, fmt::format("{:.1f} s", seconds));
    if (large && check_)
      out.add("checked", "checked by the rules",
              check_slices(*slices, pieces, *solution, *check_, context));
    if (!agent_.empty()) {
      const Output judged =
          judge(*solution, load_player(game, agent_), decisions_.value_or(2000), context);
      out.json["judge"] = judged.json;
      out.text += "\n" + judged.text;
    }
    fmt::print("{}", context.json ? json_text(out.json) + "\n" : out.text);
    return 0;
  }

  std::string game_;
  std::optional<int> pieces_;
  bool whole_ = false;
  bool estimate_ = false;
  std::optional<int> check_;
  bool again_ = false;
  std::string agent_;
  std::optional<int> decisions_;
};

}  // namespace solving

std::unique_ptr<Command> solve_command() { return std::make_unique<solving::SolveCommand>(); }

}  // namespace tablier
