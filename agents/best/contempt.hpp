#pragma once

#include <functional>
#include <memory>

#include "agents/agent.hpp"
#include "search/evaluator.hpp"

namespace tablier {

using AgentOverEvaluator = std::function<std::unique_ptr<Agent>(std::unique_ptr<Evaluator>)>;

/// An agent of dames that plays to keep pieces on the board, as trades lead to draws. A full board
/// is worth `contempt` to it, in log-odds. Its analysis has no such leaning.
std::unique_ptr<Agent> with_contempt(std::shared_ptr<const Evaluator> evaluator, float contempt,
                                     AgentOverEvaluator make);

}  // namespace tablier
