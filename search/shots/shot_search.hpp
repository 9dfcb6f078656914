#pragma once

#include <memory>

#include "search/evaluator.hpp"
#include "search/searcher.hpp"

namespace tablier {

/// The searcher of the puck games. It races proposed shots against each other, then variations of
/// the best, and judges each by the mean value of the resting position over the hand's noise.
/// A node is one slide and its evaluation; `visits` counts those behind a candidate's value.
std::unique_ptr<Searcher> make_shot_search(const Game& game, std::unique_ptr<Evaluator> evaluator);

}  // namespace tablier
