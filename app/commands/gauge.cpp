// The commands of the reference scale: gauge and ladder.

#include "arena/gauge/gauge.hpp"

#include "agents/catalogue.hpp"
#include "agents/outside/transcript.hpp"
#include "agents/reference/ladder.hpp"
#include "app/cli/luck_arguments.hpp"
#include "app/cli/terms_arguments.hpp"
#include "arena/ratings/elo.hpp"
#include "arena/store/store.hpp"
#include "engine/catalogue.hpp"
#include "engine/support/json.hpp"
#include "engine/support/log.hpp"
#include "engine/support/table.hpp"
#include "os/interrupt.hpp"

namespace tablier {
namespace {

class GaugeCommand final : public Command {
  Help help() const override {
    return {"gauge", "Rate one agent on the game's fixed scale, where greedy has 1000",
            "tablier gauge moulin mcts:sims=200"};
  }

  bool spreads() const override { return true; }

  std::vector<Argument> arguments() override {
    std::vector<Argument> list{
        game_argument(game_),
        {.name = "AGENT", .target = &agent_, .help = "kind[:key=value,...]", .required = true},
        {.name = "--margin",
         .target = &margin_,
         .help = "stop at this 95% margin, in Elo (50, unless --games is given)",
         .range = GaugeOptions::kMargins},
        {.name = "--games",
         .target = &terms_.games,
         .help = "stop after so many games",
         .range = GaugeOptions::kGames},
        {.name = "--db", .target = &store_, .help = "keep the games in this store, and resume"}};
    luck_.add_to(list);
    add_limits_arguments(list, terms_);
    list.push_back(log_engines_argument(engine_log_));
    return list;
  }

  int run(const Context& context) override {
    const Transcript transcript(engine_log_);
    const GamePtr game = ladder_game(*load_game(game_));
    const Player player = load_player(game, agent_);
    const WorkerPool workers = context.workers();
    GaugeOptions options{
        .seed = context.seed(), .pace = terms_.pace(), .luck = luck_.judge(game), .label = "gauge"};
    options.stop_at(margin_, terms_.games);
    std::optional<Store> store;
    if (workers.leads() && !store_.empty()) options.store = &store.emplace(store_);
    const Interrupt interrupt;
    options.stop = &interrupt.flag();

    const Gauge result = gauge(game, player, options, workers);
    if (!workers.leads()) return 0;
    fmt::print("{}", context.json ? gauge_json(result) : gauge_text(result));
    if (!result.interrupted) return 0;
    log::warn("stopped after {} games; {}", result.games,
              store ? "the same command goes on from there" : "with --db FILE it can be resumed");
    return 1;
  }

  std::string game_;
  std::string agent_;
  std::optional<double> margin_;
  Terms terms_;
  std::string store_;
  LuckArguments luck_;
  std::string engine_log_;
};

class LadderCommand final : public Command {
  Help help() const override {
    return {"ladder", "List the frozen agents whose ratings define a game's scale",
            "tablier ladder moulin"};
  }

  std::vector<Argument> arguments() override { return {game_argument(game_)}; }

  int run(const Context& context) override {
    const ReferenceLadder& ladder = ladder_of(*load_game(game_));
    Json rungs = Json::array();
    std::vector<std::vector<std::string>> rows{
        {"agent", "elo", "score against the last", "effort", "random moves %", "noise"}};
    for (int number = 1; number <= std::ssize(ladder.rungs); ++number) {
      const Rung& rung = ladder.rungs[number - 1];
      rungs.push_back({{"rung", number},
                       {"elo", rung.elo},
                       {"effort", rung.effort},
                       {"slips", rung.slips},
                       {"noise", rung.noise}});
      const std::string score =
          number == 1
              ? ""
              : fmt::format("{:.2f}", score_of_elo(rung.elo - ladder.rungs[number - 2].elo));
      rows.push_back({rung_spec(number), std::to_string(rung.elo), score,
                      std::to_string(rung.effort), fmt::format("{:.1f}", rung.slips / 10.0),
                      std::to_string(rung.noise)});
    }
    if (context.json) {
      fmt::print("{}\n", json_text({{"ladder", ladder.name},
                                    {"game", ladder.game},
                                    {"ceiling", ladder.ceiling},
                                    {"rungs", rungs}}));
    } else {
      fmt::print("{}: the scale {}, on which greedy has {}\n\n{}", ladder.game, ladder.name,
                 ReferenceLadder::kGreedyElo, text_table(rows, "l"));
    }
    return 0;
  }

  std::string game_;
};

}  // namespace

std::unique_ptr<Command> gauge_command() { return std::make_unique<GaugeCommand>(); }
std::unique_ptr<Command> ladder_command() { return std::make_unique<LadderCommand>(); }

}  // namespace tablier
