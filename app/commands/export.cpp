#include "arena/export/export.hpp"

#include "app/cli/encoding_argument.hpp"
#include "engine/support/error.hpp"
#include "engine/support/files.hpp"
#include "engine/support/json.hpp"
#include "engine/support/text.hpp"
#include "train/run/export.hpp"

namespace tablier {
namespace {

class ExportCommand final : public Command {
  Help help() const override {
    return {"export", "Write games, their results, or a run's samples or network for other tools",
            "tablier export results.db --game dames --out games.pdn"};
  }

  std::vector<Argument> arguments() override {
    return {
        {.name = "SOURCE",
         .target = &options_.source,
         .help =
             "a results store, JSON Lines, PDN, a backgammon match, or a training run's folder"},
        {.name = "--db", .target = &store_, .help = "a results store, in place of SOURCE"},
        {.name = "--out", .target = &options_.out, .help = "the file; by default, standard output"},
        {.name = "--format",
         .target = &options_.format,
         .help =
             "jsonl, pdn, mat, csv or pgn, by default from --out; of a run, samples or network"},
        {.name = "--game", .target = &options_.game, .help = "only this game"},
        {.name = "--player",
         .target = &options_.players,
         .help = "only this player's games; give two for the games between them"},
        {.name = "--skip-bad",
         .target = &options_.skip_bad,
         .help = "leave out the games that replay rejects"},
        encoding_argument(options_.encoding)};
  }

  int run(const Context& context) override {
    if (options_.source.empty() == store_.empty()) {
      refuse("name one file to export from, as in: {}", help().example);
    }
    if (options_.source.empty()) options_.source = store_;
    if (is_folder(options_.source)) return export_from_run(context);
    if (options_.out.empty() && !options_.format.empty() && fold(options_.format) != "jsonl") {
      context.refuse_json_with("--format " + options_.format);
    }
    const ExportCount count = export_games(options_);
    if (options_.out.empty()) return 0;
    if (context.json) {
      fmt::print(
          "{}\n",
          json_text({{"games", count.games}, {"rejected", count.rejected}, {"out", options_.out}}));
    } else {
      fmt::print("wrote {} to {}\n", counted(count.games, "game"), options_.out);
    }
    return 0;
  }

  int export_from_run(const Context& context) const {
    if (!options_.game.empty() || !options_.players.empty() || options_.skip_bad) {
      refuse(
          "{} is a run's folder, which has no games for --game, --player or --skip-bad to choose",
          options_.source);
    }
    const RunExport written = export_run(options_.source, options_.format, options_.out);
    if (context.json) {
      fmt::print("{}\n", json_text({{written.unit, written.count}, {"out", options_.out}}));
    } else {
      fmt::print("wrote {} {} to {}\n", written.count, written.unit, options_.out);
    }
    return 0;
  }

  ExportOptions options_;
  std::string store_;
};

}  // namespace

std::unique_ptr<Command> export_command() { return std::make_unique<ExportCommand>(); }

}  // namespace tablier
