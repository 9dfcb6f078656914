#include "agents/kind.hpp"
#include "search/shots/shot_search.hpp"

namespace tablier {

AgentKind shots_kind() {
  return {.name = "shots",
          .summary = "samples shots, refines the best, and averages each over the hand's noise",
          .keys = "sims=4000, time=SECONDS, net=FILE",
          .suits = [](const Game& game) { return game.shots() != nullptr; },
          .load =
              [](const GamePtr& game, Spec& spec, Player& player) {
                const Limits own = read_limits(spec, {.nodes = "sims"});
                const auto evaluator = read_evaluator(game, spec, player);
                player.make = [game, own, evaluator] {
                  return searching_agent(game, make_shot_search(*game, evaluator->clone()), own,
                                         {.nodes = 4000});
                };
              }};
}

}  // namespace tablier
