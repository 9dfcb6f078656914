#pragma once

#include <functional>
#include <memory>

#include "agents/agent.hpp"
#include "agents/network/evaluator.hpp"

// Backgammon's cube for other people's agents, as release 0.1.0 offered it. Ours are made by
// `backgammon_agent`.

namespace tablier {

/// How a game ends without the cube, for one seat. Gammons count backgammons, and wins count both.
struct OutcomeChances {
  double win = 0;
  double win_gammon = 0;
  double win_backgammon = 0;
  double lose_gammon = 0;
  double lose_backgammon = 0;
};

/// Points to expect for each unit of the cube, by who may double next.
struct CubeEquities {
  double own = 0;
  double centred = 0;
  double enemy = 0;
};

/// Janowski's model for money play: a blend of a cube that is never turned again and one that is
/// always turned at exactly the right moment. `efficiency` is the share of the second.
CubeEquities cube_equities(const OutcomeChances& chances, double efficiency = 0.68);

/// Makes agents for the game that it is given.
using MakerFor = std::function<AgentMaker(const GamePtr&)>;

/// `maker_for(game)`, unless the game has a cube and there is a network. Then that agent moves the
/// men as if there were none, and the network decides when to double and whether to take.
AgentMaker with_cube_decisions(const GamePtr& game,
                               const std::shared_ptr<const NetworkEvaluator>& network,
                               const MakerFor& maker_for);

}  // namespace tablier
