#pragma once

#include <memory>

#include "search/alphabeta/search_worker.hpp"
#include "search/searcher.hpp"

namespace tablier {

struct AlphaBetaOptions {
  int threads = 1;
  int megabytes = 256;    ///< The most that the table may take; it takes what the limits call for.
  bool selective = true;  ///< If not, no move is reduced or pruned on a guess.
  /// `SearchWorkerOn<Board>::make`, for a board made for this game. Null for one that suits any.
  alphabeta::SearchWorkerMaker prober = nullptr;
  alphabeta::Selectivity selectivity{};
};

/// Whether the game has two seats and no chance.
bool suits_alphabeta(const Game& game);

/// Alpha-beta over `Evaluator::lead`. With one thread and no time limit, it repeats exactly.
std::unique_ptr<Searcher> make_alphabeta(const Game& game, std::unique_ptr<Evaluator> evaluator,
                                         const AlphaBetaOptions& options = {});

}  // namespace tablier
