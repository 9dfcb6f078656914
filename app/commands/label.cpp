#include "app/label/label.hpp"

#include <unordered_set>

#include "agents/catalogue.hpp"
#include "app/cli/terms_arguments.hpp"
#include "arena/export/replacing.hpp"
#include "engine/catalogue.hpp"
#include "engine/support/files.hpp"
#include "engine/support/json.hpp"
#include "engine/support/log.hpp"
#include "engine/support/text.hpp"
#include "os/interrupt.hpp"

namespace tablier {
namespace {

class LabelCommand final : public Command {
  Help help() const override {
    return {"label", "Write searched positions with their policy, value and result, for NumPy",
            "tablier label moulin --agent gumbel:net=shipped,sims=200 --games 1000"};
  }

  bool spreads() const override { return true; }

  std::vector<Argument> arguments() override {
    std::vector<Argument> list{
        game_argument(game_),
        {.name = "--agent", .target = &agent_, .help = "it plays every seat", .required = true},
        {.name = "--games", .target = &games_, .help = "how many to play", .range = Terms::kGames},
        {.name = "--out", .target = &out_, .help = "the file; GAME.npz if none"}};
    add_terms_arguments(list, terms_);
    std::erase_if(list, [](const Argument& argument) { return argument.name == "--clock"; });
    return list;
  }

  int run(const Context& context) override {
    const GamePtr game = load_game(game_);
    const Labelling job{
        .game = game,
        .layout = game->info().entry.layout != nullptr ? layout_for(*game) : nullptr,
        .player = load_player(game, agent_),
        .games = games_,
        .seed = context.seed(),
        .limits = terms_.pace().limits,
        .openings = terms_.openings_or_varied(*game)};
    const WorkerPool workers = context.workers();
    // Opened first, so that a bad path costs no games.
    std::optional<Draft> file;
    if (workers.leads()) file.emplace(choose_path(*game));
    const Interrupt interrupt;
    const LabelRows rows = label(job, workers, interrupt.flag());
    if (!file) return 0;
    const bool stopped = interrupt.flag();
    if (stopped && rows.empty()) fail("stopped before a game had ended; nothing was written");
    write_npz(*file, label_arrays(job, rows));
    file->commit();
    print(rows, stopped, context.json);
    return stopped ? 1 : 0;
  }

  const std::string& choose_path(const Game& game) {
    if (!out_.empty()) {
      check_replaceable(out_, Output::Labels);
      return out_;
    }
    out_ = std::string(game.info().entry.name) + ".npz";
    if (path_exists(out_))
      refuse("{0} exists; name another file with --out, or {0} to replace it", out_);
    return out_;
  }

  void print(const LabelRows& rows, bool stopped, bool json) const {
    const int games = stopped ? rows.back().facts.game + 1 : games_;
    std::int64_t positions = 0;
    std::unordered_set<std::string_view> different;
    for (const LabelRow& row : rows) {
      positions += row.facts.path.empty() ? 1 : 0;
      different.insert(row.text);
    }
    if (stopped) log::warn("stopped after {}", counted(games, "game"));
    if (json) {
      fmt::print("{}\n", json_text({{"out", out_},
                                    {"games", games},
                                    {"positions", positions},
                                    {"different_positions", different.size()},
                                    {"rows", rows.size()},
                                    {"interrupted", stopped}}));
      return;
    }
    fmt::print("wrote {} to {}: {} of {}, {} of them different\n", counted(std::ssize(rows), "row"),
               out_, counted(positions, "position"), counted(games, "game"), different.size());
  }

  std::string game_;
  std::string agent_;
  std::string out_;
  int games_ = 100;
  Terms terms_;
};

}  // namespace

std::unique_ptr<Command> label_command() { return std::make_unique<LabelCommand>(); }

}  // namespace tablier
