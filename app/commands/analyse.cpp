#include "app/cli/command.hpp"
#include "app/cli/position_arguments.hpp"
#include "arena/analysis/findings.hpp"
#include "arena/play/terms.hpp"
#include "engine/catalogue.hpp"
#include "engine/support/log.hpp"

namespace tablier {
namespace {

class AnalyseCommand final : public Command {
  Help help() const override {
    return {"analyse", "Show the best moves of a position, with their values and main lines",
            "tablier analyse dames --moves \"32-28 19-23\" --agent alphabeta:depth=14"};
  }

  std::vector<Argument> arguments() override {
    std::vector<Argument> list{game_argument(game_),
                               {.name = "--agent", .target = &options_.agent, .help = "who looks"},
                               {.name = "--lines",
                                .target = &options_.lines,
                                .help = "how many moves to show",
                                .range = FindingsOptions::kLines},
                               {.name = "--time",
                                .target = &options_.seconds,
                                .help = "seconds, for an agent with no limit of its own",
                                .range = Terms::kTime},
                               {.name = "--roll",
                                .target = &roll_,
                                .help = "in a dice game: the throw to play, such as 31"},
                               {.name = "--rollout",
                                .target = &options_.rollout,
                                .help = "in a dice game: play each move out this many times",
                                .range = FindingsOptions::kTrials},
                               {.name = "--rollout-agent",
                                .target = &options_.rollout_agent,
                                .help = "who plays the rollout"}};
    where_.add_to(list);
    return list;
  }

  int run(const Context& context) override {
    const GamePtr game = load_game(game_);
    Playthrough playthrough = where_.load(*game);
    if (!roll_.empty()) {
      std::erase_if(roll_,
                    [](char letter) { return letter == '@' || letter == '-' || letter == ' '; });
      at_place("--roll", [&] { playthrough.play("@" + roll_); });
    }
    options_.seed = context.seed();
    const Findings findings = analyse_position(game, playthrough, options_, context.workers());
    if (!findings.drawn.empty()) {
      log::info("chance was to act, and gave {}; choose with {}, or vary it with --seed",
                findings.drawn, game->info().kind == Kind::Dice ? "--roll" : "--moves");
    }
    fmt::print("{}", context.json ? findings_json(findings) + "\n" : findings_text(findings));
    return 0;
  }

  std::string game_;
  PositionArguments where_;
  std::string roll_;
  FindingsOptions options_;
};

}  // namespace

std::unique_ptr<Command> analyse_command() { return std::make_unique<AnalyseCommand>(); }

}  // namespace tablier
