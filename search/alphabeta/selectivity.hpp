#pragma once

#include <array>
#include <cmath>

#include "search/alphabeta/score.hpp"

// The margins and depths for pruning, reducing and extending.

namespace tablier::alphabeta {

/// Reverse futility pruning: up to this depth, a quiet state whose evaluation beats beta by the
/// margin is not searched.
inline constexpr int kReverseFutilityDepth = 2;
constexpr Score reverse_futility_margin(int depth) { return depth * kUnit / 2; }

/// ProbCut: from this depth, a shallower search that beats beta by the margin stands for the full
/// one.
inline constexpr int kProbCutDepth = 3;
constexpr int probcut_depth(int depth) { return depth * 2 / 5; }
constexpr Score probcut_margin(int depth) { return depth * kUnit / 8; }

/// Singular extension: from this depth, a move of the principal variation that leads all others by
/// the margin is searched a ply deeper.
inline constexpr int kShallowestSingular = 8;
inline constexpr Score kSingularMargin = kUnit / 2;

/// Late-move pruning: how many moves are tried before quiet ones are skipped.
constexpr int moves_worth_trying(int depth, int moves) {
  return depth >= 3 ? moves : std::max((3 * depth) + 1, moves * depth / 3);
}

/// The figures above and below that a spec may scale, in per cent, so that `tune` can set them.
struct Selectivity {
  int futility = 100;
  int probcut = 100;
  int singular = 100;
  int reduction = 100;  ///< The part of a reduction that every late move gets.
  int lateness = 100;   ///< The part that grows with the depth and the move's turn.
  int history = 100;    ///< How much a good record takes off it.
  int offer = 0;        ///< The part for a move that offers a capture.
  int threat = 0;       ///< What a threat to be answered takes off it.
  int shortfall = 0;    ///< The part that grows as a quiet move's evaluation falls short of alpha.
};

/// Late-move reductions: how many plies less a quiet move gets at first, for coming late in the
/// order.
class Reductions {
 public:
  struct Case {
    int depth;
    int turn;   ///< How many moves came before it.
    int merit;  ///< See `HistoryTables`.
    bool on_main_line;
    bool offers = false;      ///< A capture.
    bool threatened = false;  ///< Before the move.
    Score shortfall = 0;      ///< Alpha less the evaluation after the move.
  };

  Reductions() : Reductions(Selectivity{}) {}
  explicit Reductions(const Selectivity& scales) : scales_(scales) {
    for (int i = 1; i <= kMaxDepth; ++i) logs_[i] = static_cast<int>(32 * std::log(i));
  }

  /// Whether a move in that place may be reduced at all.
  static bool reach(int depth, int turn, bool on_main_line) {
    return depth >= 2 && (!on_main_line || turn >= 3);
  }

  int plies(const Case& move) const {
    constexpr int kPly = 1024;
    constexpr int kBase = 700;
    constexpr int kMeritPerPly = 16 * kPly;
    if (!reach(move.depth, move.turn, move.on_main_line)) return 0;
    const int lateness = logs_[move.depth] * logs_[std::min(move.turn + 1, kMaxDepth)] * 9 / 20;
    const int shortfall = std::clamp(move.shortfall * kPly / kUnit, -kPly, 2 * kPly);
    const int parts =
        ((kBase * scales_.reduction) + (lateness * scales_.lateness) -
         (move.merit * kPly / kMeritPerPly * scales_.history) +
         (move.offers ? kPly / 2 * scales_.offer : 0) -
         (move.threatened ? kPly * scales_.threat : 0) + (shortfall * scales_.shortfall)) /
        100;
    return std::clamp((parts / kPly) - (move.on_main_line ? 1 : 0), 0, move.depth - 1);
  }

 private:
  Selectivity scales_;
  std::array<int, kMaxDepth + 1> logs_{};  ///< Natural logarithms, in 32nds.
};

}  // namespace tablier::alphabeta

#include "compat/names/selectivity.hpp"
