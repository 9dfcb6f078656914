#include "train/train.hpp"

#include "app/cli/command.hpp"
#include "engine/catalogue.hpp"
#include "engine/support/json.hpp"
#include "engine/support/log.hpp"
#include "engine/support/progress.hpp"
#include "engine/support/text.hpp"
#include "os/interrupt.hpp"

namespace tablier {
namespace {

class TrainCommand final : public Command {
  Help help() const override {
    return {"train", "Train a network by self-play, or resume a run",
            "tablier train moulin --out runs/moulin --minutes 5"};
  }

  bool spreads() const override { return true; }

  std::vector<Argument> arguments() override {
    return {
        game_argument(game_),
        {.name = "--out",
         .target = &options_.folder,
         .help = "the run's folder; runs/GAME if none"},
        {.name = "--minutes",
         .target = &options_.minutes,
         .help = "the run's total; 10 if there is no other limit",
         .range = {0, 1e7}},
        {.name = "--generations",
         .target = &options_.generations,
         .help = "the run's total",
         .range = {1, 2e9}},
        {.name = "--config", .target = &options_.changes.file, .help = "a TOML file of settings"},
        {.name = "--set", .target = &options_.changes.settings, .help = "key=value; may repeat"},
        {.name = "--print-config", .target = &print_config_, .help = "list every key, and stop"},
        {.name = "--init",
         .target = &options_.changes.init,
         .help = "start from this network: a file, a checkpoint, or shipped"},
        {.name = "--openings",
         .target = &options_.changes.openings,
         .help = "start games from this file of positions, PDN or JSON Lines"},
        {.name = "--opening-plies",
         .target = &options_.changes.book_plies,
         .help = "take only so many moves of each game in that file",
         .range = {1, 1000}},
        {.name = "--keep-every",
         .target = &options_.keep_every,
         .help = "keep the network of every Nth generation"},
        {.name = "--device", .target = &options_.device, .help = "the learner's: cpu or cuda"}};
  }

  int run(const Context& context) override {
    const GamePtr game = load_game(game_);
    if (!game->info().learned_as.empty()) {
      log::warn("a network cannot see these options; train {}, which serves them all",
                game->info().learned_as);
    }
    options_.changes.seed = context.given_seed;
    if (print_config_) {
      const TrainConfig config = options_.changes.applied_to(default_config(*game));
      check_config(config, *game);
      const std::string text = config_toml(first_checkpoint(*game, config).config);
      fmt::print("{}", context.json ? toml_as_json(text) + "\n" : text);
      return 0;
    }
    if (options_.folder.empty()) options_.folder = default_run_folder(*game);
    const Interrupt interrupt;
    print(*game, train(game, options_, context.workers(), interrupt.flag()), context.json);
    return 0;
  }

  void print(const Game& game, const TrainReport& report, bool json) const {
    const Counters& counters = report.counters;
    const std::string best = options_.folder + "/best.safetensors";
    if (json) {
      Json summary{{"game", game.info().spec},
                   {"out", options_.folder},
                   {"best", best},
                   {"best_generation", report.best_generation},
                   {"generations", counters.generation},
                   {"games", counters.games},
                   {"samples", counters.samples},
                   {"seconds", counters.seconds},
                   {"cpu_seconds", counters.cpu_seconds},
                   {"interrupted", report.interrupted}};
      if (report.rating) {
        const bool bounded = report.rating->bound != ScaleRating::Sort::Rating;
        summary["elo"] = Json();
        summary["elo_error"] = bounded ? Json() : Json(report.rating->error);
        summary[elo_key(report.rating->bound)] = report.rating->elo;
        summary["scale"] = report.rating->scale;
      }
      fmt::print("{}\n", json_text(summary));
      return;
    }
    fmt::print("{}: {} and {} games in {}", game.info().spec,
               counted(counters.generation, "generation"),
               short_number(static_cast<double>(counters.games)), short_duration(counters.seconds));
    if (report.rating) {
      fmt::print(", Elo {} on the scale {}", report.rating->text(), report.rating->scale);
    }
    fmt::print("\nThe best network is {}, of generation {}\n", best, report.best_generation);
    if (report.best_generation != counters.generation) {
      fmt::print("The newest is {}/latest.safetensors, which has not been shown to be as good\n",
                 options_.folder);
    }
    if (report.interrupted) fmt::print("Stopped and saved. The same command resumes the run.\n");
  }

  std::string game_;
  TrainOptions options_;
  bool print_config_ = false;
};

}  // namespace

std::unique_ptr<Command> train_command() { return std::make_unique<TrainCommand>(); }

}  // namespace tablier
