#include <array>

#include "agents/catalogue.hpp"
#include "agents/outside/check.hpp"
#include "agents/outside/transcript.hpp"
#include "agents/serve/dxp_follower.hpp"
#include "agents/serve/serve.hpp"
#include "app/cli/terms_arguments.hpp"
#include "engine/catalogue.hpp"
#include "engine/support/error.hpp"
#include "engine/support/json.hpp"
#include "engine/support/log.hpp"

namespace tablier {
namespace {

class EngineCommand final : public Command {
  Help help() const override {
    return {"engine", "Offer an agent to another program, over UGI, Hub or DXP",
            "tablier engine dames --agent mcts"};
  }

  std::vector<Argument> arguments() override {
    return {
        game_argument(game_),
        {.name = "--agent", .target = &agent_, .help = "kind[:key=value,...] (best)"},
        {.name = "--dxp", .target = &dxp_, .help = "follow a DXP program that calls [HOST:]PORT"},
        {.name = "--call", .target = &calls_, .help = "with --dxp: call it there instead"}};
  }

  void follow(const Context& context) const {
    constexpr double kForEver = 1e9;
    const GamePtr game = load_game(game_);
    if (game->info().entry.name != "dames") refuse("DXP is a protocol for dames, not {}", game_);
    const std::unique_ptr<Agent> agent = load_player(game, agent_).make();
    dxp::Line line(dxp::Address(dxp_), !calls_);
    dxp::Follower follower(*game, *agent, context.seed(),
                           [&](std::string_view message) { line.send(message); });
    try {
      while (follower.obey(line.receive(kForEver).value_or(""))) continue;
    } catch (const Forfeit& ended) {
      log::info("the other program is done: {}", ended.what());
    }
  }

  int run(const Context& context) override {
    context.refuse_json_with("engine");
    if (calls_ && dxp_.empty()) refuse("--call goes with --dxp");
    if (!dxp_.empty()) {
      follow(context);
      return 0;
    }
    serve_engine({.game = load_game(game_),
                  .agent = agent_,
                  .seed = context.seed(),
                  .read = read_host_line,
                  .write = write_at_once});
    return 0;
  }

  std::string game_;
  std::string agent_ = "best";
  std::string dxp_;
  bool calls_ = false;
};

/// Draughts interfaces start every engine with this one argument.
class HubCommand final : public Command {
  Help help() const override {
    return {"hub", "The same as `engine dames`, as draughts interfaces start it", "tablier hub"};
  }

  int run(const Context& context) override {
    context.refuse_json_with("hub");
    serve_engine({.game = load_game("dames"),
                  .agent = "best",
                  .seed = context.seed(),
                  .read = read_host_line,
                  .write = write_at_once});
    return 0;
  }
};

class EngineCheckCommand final : public Command {
  Help help() const override {
    return {"engine-check", "Try a bot on its protocol, and say what is wrong",
            "tablier engine-check moulin ugi:cmd=examples/random_bot.py"};
  }

  std::vector<Argument> arguments() override {
    return {game_argument(game_),
            {.name = "AGENT", .target = &agent_, .help = "such as ugi:cmd=./bot", .required = true},
            log_engines_argument(log_)};
  }

  int run(const Context& context) override {
    constexpr std::array<std::string_view, 3> kVerdicts{"ok", "warning", "failed"};
    const Transcript transcript(log_);
    Json trials = Json::array();
    bool passed = true;
    check_engine(load_game(game_), agent_, context.seed(), [&](const Finding& finding) {
      const std::string_view verdict = kVerdicts[static_cast<int>(finding.verdict)];
      passed = passed && finding.verdict != Finding::Verdict::Failed;
      trials.push_back(
          {{"trial", finding.trial}, {"verdict", verdict}, {"detail", finding.detail}});
      if (context.json) return;
      write_at_once(fmt::format("{:<8} {}{}{}", verdict, finding.trial,
                                finding.detail.empty() ? "" : ": ", finding.detail));
    });
    if (context.json) {
      write_at_once(json_text({{"passed", passed}, {"trials", trials}}));
    } else if (passed) {
      write_at_once("It is ready for matches.");
    } else if (log_.empty()) {
      write_at_once("To see the whole dialogue, add --log-engines FILE.");
    }
    return passed ? 0 : 1;
  }

  std::string game_;
  std::string agent_;
  std::string log_;
};

}  // namespace

std::unique_ptr<Command> engine_command() { return std::make_unique<EngineCommand>(); }
std::unique_ptr<Command> hub_command() { return std::make_unique<HubCommand>(); }
std::unique_ptr<Command> engine_check_command() { return std::make_unique<EngineCheckCommand>(); }

}  // namespace tablier
