#pragma once

#include "search/alphabeta/alphabeta.hpp"

namespace tablier {

/// `make_alphabeta`, compiled for the game's own rules where that has been done.
std::unique_ptr<Searcher> make_fitted_alphabeta(const Game& game,
                                                std::unique_ptr<Evaluator> evaluator,
                                                AlphaBetaOptions options = {});

/// The keys of `alphabeta::Selectivity`.
alphabeta::Selectivity read_selectivity(Spec& spec);

}  // namespace tablier
