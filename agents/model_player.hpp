#pragma once

#include <string>

#include "agents/agent.hpp"
#include "search/tree/batch_search.hpp"

namespace tablier {

/// A player that runs a `BatchSearch` for each action, whatever the host's limits. Its agents on up
/// to `threads` threads search together, so `evaluate` gets the leaves of many games. It is called
/// from any of those threads, one call at a time, and what it throws reaches them all.
/// Where nothing is hidden, each agent keeps the subtree of the actions played until its `reset`.
Player model_player(const GamePtr& game, const std::string& name, BatchEvaluator evaluate,
                    const BatchSearchOptions& options = {}, int threads = 1);

}  // namespace tablier
