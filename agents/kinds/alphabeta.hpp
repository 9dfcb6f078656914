#pragma once

#include "search/alphabeta/alphabeta.hpp"

namespace tablier {

/// `make_alphabeta`, compiled for the game's own rules where that has been done.
std::unique_ptr<Searcher> make_fitted_alphabeta(const Game& game,
                                                std::unique_ptr<Evaluator> evaluator,
                                                AlphaBetaOptions options = {});

/// The `scales`, with those that the spec has a key for changed.
alphabeta::Selectivity read_selectivity(Spec& spec, alphabeta::Selectivity scales = {});

}  // namespace tablier
