#pragma once

#include <memory>

#include "search/evaluator.hpp"
#include "search/searcher.hpp"

namespace tablier {

/// Picks the move after which the evaluator likes the state best, and breaks ties at random. It
/// looks before any throw, draw or reveal; see `values_after_move`. It ignores its limits.
std::unique_ptr<Searcher> make_one_ply(const Game& game, std::unique_ptr<Evaluator> evaluator);

}  // namespace tablier
