#pragma once

#include <memory>

#include "search/evaluator.hpp"
#include "search/searcher.hpp"

namespace tablier {

/// The filter: every move is judged as it stands, and only the best few are searched deeper.
struct ExpectimaxOptions {
  static constexpr int kMaxDepth = 32;

  int width = 8;         ///< At the root. Each further depth halves it, down to `inner_width` + 1.
  int inner_width = 1;   ///< Below the root.
  double margin = 0.08;  ///< A move that seems worse than the best by more than this is dropped.
};

/// Whether all of the game's chance, if it has any, can be listed.
bool suits_expectimax(const Game& game);

/// Averages over every throw, and lets each seat pick what is best for itself. Depth 1 judges the
/// state right after each move, and each further depth looks through one more throw, or in a game
/// without dice one more move. Its nodes are the moves that it tries.
std::unique_ptr<Searcher> make_expectimax(const Game& game, std::unique_ptr<Evaluator> evaluator,
                                          const ExpectimaxOptions& options = {});

}  // namespace tablier
