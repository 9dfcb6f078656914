#pragma once

#include <array>
#include <cmath>

#include "search/alphabeta/score.hpp"

// How far the search trusts its guesses.

namespace tablier::alphabeta {

/// Up to this depth, a quiet state that leads by `standing_margin` is not searched.
inline constexpr int kDeepestStanding = 2;
constexpr Score standing_margin(int depth) { return depth * kUnit / 2; }

/// From this depth, a shallower search that leads by `trial_margin` stands for the full one
/// (after Buro's ProbCut).
inline constexpr int kShallowestTrial = 3;
constexpr int trial_depth(int depth) { return depth * 2 / 5; }
constexpr Score trial_margin(int depth) { return depth * kUnit / 8; }

/// From this depth, a move of the main line that leads all others by the margin goes a ply deeper.
inline constexpr int kShallowestSingular = 8;
inline constexpr Score kSingularMargin = kUnit / 2;

/// How many moves are tried before quiet ones are skipped.
constexpr int moves_worth_trying(int depth, int moves) {
  return depth >= 3 ? moves : std::max((3 * depth) + 1, moves * depth / 3);
}

/// How many plies less a quiet move gets at first, for coming late in the order.
class Reductions {
 public:
  struct Case {
    int depth;
    int turn;   ///< How many moves came before it.
    int merit;  ///< See `MoveRecords`.
    bool on_main_line;
  };

  Reductions() {
    for (int i = 1; i <= kMaxDepth; ++i) logs_[i] = static_cast<int>(32 * std::log(i));
  }

  int plies(const Case& move) const {
    constexpr int kPly = 1024;
    constexpr int kBase = 700;
    constexpr int kMeritPerPly = 16 * kPly;
    if (move.depth < 2 || (move.on_main_line && move.turn < 3)) return 0;
    const int lateness = logs_[move.depth] * logs_[std::min(move.turn + 1, kMaxDepth)] * 9 / 20;
    const int parts = kBase + lateness - (move.merit * kPly / kMeritPerPly);
    return std::clamp((parts / kPly) - (move.on_main_line ? 1 : 0), 0, move.depth - 1);
  }

 private:
  std::array<int, kMaxDepth + 1> logs_{};  ///< Natural logarithms, in 32nds.
};

}  // namespace tablier::alphabeta
