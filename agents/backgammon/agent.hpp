#pragma once

#include <memory>

#include "agents/agent.hpp"
#include "agents/network/evaluator.hpp"
#include "agents/tables/tables.hpp"

namespace tablier {

bool is_backgammon(const Game& game);

/// Plays the men and the cube, for money or in a match, from a network that learned the men alone.
/// Depth 1 judges each play as it stands, and each further depth looks through one more roll. Its
/// limits are chosen as by `limits_for`.
std::unique_ptr<Agent> backgammon_agent(const GamePtr& game, const NetworkEvaluator& network,
                                        const Tables& tables, const Limits& own,
                                        const Limits& fallback);

/// For any other search: in a match of backgammon, an evaluator whose values are the chances of
/// the match. In any other game, `network` itself.
std::shared_ptr<const Evaluator> with_match_score(
    const GamePtr& game, const std::shared_ptr<const NetworkEvaluator>& network);

}  // namespace tablier
