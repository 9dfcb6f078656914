#include "agents/kind.hpp"
#include "search/one_ply.hpp"

namespace tablier {

AgentKind greedy_kind() {
  return {.name = "greedy",
          .summary = "picks the move whose result looks best",
          .keys = "net=FILE",
          .load = [](const GamePtr& game, Spec& spec, Player& player) {
            player.make = [game, evaluator = read_evaluator(game, spec, player)] {
              return searching_agent(game, make_one_ply(*game, evaluator->clone()), {},
                                     {.depth = 1});
            };
          }};
}

}  // namespace tablier
