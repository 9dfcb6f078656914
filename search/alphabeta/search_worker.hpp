#pragma once

#include <memory>
#include <vector>

#include "search/alphabeta/selectivity.hpp"
#include "search/alphabeta/transposition_table.hpp"
#include "search/budget.hpp"
#include "search/evaluator.hpp"

namespace tablier::alphabeta {

/// Bounds on a score, outside which its exact size does not matter.
struct Window {
  Score alpha;
  Score beta;

  Window flipped() const { return {-beta, -alpha}; }
};

/// One thread's search below the root. `SearchWorkerOn` makes one for a board.
class SearchWorker {
 public:
  struct Parts {
    const Game& game;
    std::unique_ptr<Evaluator> evaluator;
    TranspositionTable& table;
    bool selective;
    Selectivity selectivity{};
  };

  virtual ~SearchWorker() = default;

  virtual void forget() = 0;

  /// Begins a search at `root`, the last in `history`. It has no limit until `watch` gives one.
  virtual void start(const State& root, const History& history) = 0;
  virtual void watch(Budget& budget) = 0;

  /// The score of a move of the root, which is searched to `depth`, and is the `turn`th to be
  /// tried, from 0. It means nothing once `stopped`.
  virtual Score probe(Move move, int turn, Window window, int depth) = 0;

  /// The line of the last move probed, if its score was inside the window.
  virtual void line(std::vector<Move>& out) const = 0;

  virtual bool stopped() const = 0;
  virtual std::int64_t nodes() const = 0;
};

using SearchWorkerMaker = std::unique_ptr<SearchWorker> (*)(SearchWorker::Parts);

}  // namespace tablier::alphabeta

#include "compat/names/search_worker.hpp"
