#include "search/expectimax.hpp"

#include "agents/kind.hpp"

namespace tablier {
namespace {

void load_expectimax(const GamePtr& game, Spec& spec, Player& player) {
  constexpr Range<int> kWidths{1, MoveList::kCapacity};
  const Limits limits =
      read_limits(spec, {.nodes = "nodes", .most_depth = ExpectimaxOptions::kMaxDepth});
  ExpectimaxOptions options;
  options.width = spec.integer("width", options.width, kWidths);
  options.inner_width = spec.integer("inner-width", options.inner_width, kWidths);
  options.margin = spec.real("within", options.margin, {0, 1});
  player.make = [=, evaluator = read_evaluator(game, spec, player)] {
    return searching_agent(game, make_expectimax(*game, evaluator->clone(), options), limits,
                           {.depth = 2});
  };
}

}  // namespace

AgentKind expectimax_kind() {
  return {.name = "expectimax",
          .summary = "averages over every throw, and searches the best few moves deeper",
          .keys = "depth=2, nodes=N, time=SECONDS, net=FILE, width=8, inner-width=1, within=0.08",
          .suits = suits_expectimax,
          .load = load_expectimax};
}

}  // namespace tablier
