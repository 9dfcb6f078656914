#pragma once

#include <atomic>
#include <optional>
#include <vector>

#include "agents/agent.hpp"
#include "arena/parallel/worker_pool.hpp"

namespace tablier {

class Forecaster;

/// The analyst's opinion of one decision, for the seat that made it.
struct MoveVerdict {
  int ply = 0;
  Seat seat = 0;
  Move best{};
  float value = 0.5F;   ///< Of the best move.
  float loss = 0;       ///< How much less the move played was worth.
  float chance = 0.5F;  ///< Of winning. It differs from `value` only where points are played for.
  std::optional<float> equity_loss{};  ///< In backgammon.
  /// Whether it counts for the error rate, which leaves out decisions that nobody could get wrong.
  bool counted = true;

  float error() const { return equity_loss.value_or(loss); }
  /// Smaller errors are within the noise of a quick search.
  bool is_mistake() const { return error() >= 0.04F; }
};

struct Review {
  std::vector<MoveVerdict> verdicts{};
  /// What the dice gave each seat, over the whole game; empty if they were not judged.
  std::vector<float> luck{};
  bool luck_in_points = false;  ///< Or else in chances of winning.
};

/// One player's decisions, summed up.
struct ErrorTally {
  int decisions = 0;
  int mistakes = 0;
  double error = 0;
  bool in_equity = false;

  void add(const MoveVerdict& verdict);
  /// In backgammon the PR: 500 times the mean loss of equity. Elsewhere, 1000 times that of value.
  double rate() const { return decisions > 0 ? (in_equity ? 500 : 1000) * error / decisions : 0; }
};

struct ReviewOptions {
  AgentMaker analyst;
  Limits limits;
  const Forecaster* forecaster = nullptr;   ///< Of the luck, if that is wanted.
  const std::atomic<bool>* stop = nullptr;  ///< Once set, the verdicts so far are given.
};

/// Limits in nodes or depth, so that a review repeats, which take `seconds` at most on one core.
Limits review_limits(const Playthrough& played, double seconds);

/// Judges the decisions that were not forced, each from its own seat's view and by an analyst that
/// starts afresh, so that the number of threads changes nothing.
Review review_game(const Playthrough& played, const ReviewOptions& options,
                   const WorkerPool& workers);

}  // namespace tablier
