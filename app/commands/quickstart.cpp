#include <filesystem>

#include "app/cli/command.hpp"
#include "arena/ratings/print.hpp"
#include "arena/tournament/tournament.hpp"
#include "engine/catalogue.hpp"
#include "engine/support/log.hpp"
#include "engine/support/progress.hpp"
#include "os/interrupt.hpp"
#include "train/train.hpp"

namespace tablier {
namespace {

class QuickstartCommand final : public Command {
  Help help() const override {
    return {"quickstart", "Train for a minute, play a tournament and print the ratings",
            "tablier quickstart puluc"};
  }

  std::vector<Argument> arguments() override {
    return {{.name = "GAME", .target = &game_, .help = "name[:key=value,...]"},
            {.name = "--minutes", .target = &minutes_, .help = "of training", .range = {0, 1e7}},
            {.name = "--out", .target = &folder_, .help = "the run's folder; a new one if none"}};
  }

  int run(const Context& context) override {
    const GamePtr game = load_game(game_);
    if (folder_.empty()) folder_ = unused_folder(*game);
    const Interrupt interrupt;
    log::info("training {} by self-play for {}, in {}", game->info().spec,
              short_duration(60 * minutes_), folder_);
    const TrainReport report = train(
        game, {.folder = folder_, .minutes = minutes_, .changes = {.seed = context.given_seed}},
        context.crew(), interrupt.flag());
    if (report.interrupted) {
      log::warn("stopped; `tablier train {} --out {}` goes on", game->info().spec, folder_);
      return 1;
    }
    log::info("it learned from {} games of its own, and now meets random and mcts",
              report.counters.games);
    const std::string net = "net=" + Spec::escape(folder_ + "/best.safetensors");
    const Standings standings =
        play_tournament(tournament(*game, net, context.seed()), context.crew(), &interrupt.flag());
    if (context.json) {
      fmt::print("{}", ratings_json(standings.ratings));
    } else {
      fmt::print("{}", ratings_text(standings.ratings));
      print_next_steps(game->info().spec, net);
    }
    return standings.interrupted ? 1 : 0;
  }

  static std::string unused_folder(const Game& game) {
    const std::string first = default_run_folder(game) + "-quickstart";
    std::string folder = first;
    std::error_code ignored;
    for (int number = 2; std::filesystem::exists(folder, ignored); ++number) {
      folder = fmt::format("{}-{}", first, number);
    }
    return folder;
  }

  /// The trained network gets a search as small as that of `mcts`, or none.
  TournamentConfig tournament(const Game& game, const std::string& net, std::uint64_t seed) const {
    const Kind kind = game.info().kind;
    std::string trained = kind == Kind::Deterministic ? "puct:sims=100," : "policy:";
    if (kind == Kind::Pucks) trained = "shots:sims=100,";
    TournamentConfig config{.events = {{game.info().spec}},
                            .agents = {trained + net + ",name=trained", "mcts:sims=100", "random"},
                            .seed = seed,
                            .store = folder_ + "/results.db",
                            .anchors = {"random=0"}};
    config.common.terms.games = kind == Kind::Deterministic || kind == Kind::Dice ? 120 : 48;
    return config;
  }

  void print_next_steps(const std::string& spec, const std::string& net) const {
    fmt::print(
        "\nNext, try these (in a checkout, write scripts/run for tablier):\n"
        "  tablier serve\n      play any of the games in your browser\n"
        "  tablier match {0} best:{1} best --games 20 --openings random\n"
        "      see how far the network is from the one that we ship\n"
        "  tablier train {0} --out {2} --minutes {3}\n      train it further\n"
        "  tablier report {2} --out curves.html\n      draw its learning curves\n"
        "  tablier games\n      list the other games\n",
        spec, net, folder_, std::max(10.0, 2 * minutes_));
  }

  std::string game_ = "moulin";
  double minutes_ = 1;
  std::string folder_;
};

}  // namespace

std::unique_ptr<Command> quickstart_command() { return std::make_unique<QuickstartCommand>(); }

}  // namespace tablier
