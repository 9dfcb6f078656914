#pragma once

#include <atomic>
#include <span>

#include "arena/parallel/worker_pool.hpp"
#include "arena/play/forecaster.hpp"

namespace tablier {

struct RolloutOptions {
  int trials = 0;
  std::uint64_t seed = 1;
  AgentMaker player;                        ///< Plays every seat.
  const std::atomic<bool>* stop = nullptr;  ///< Once set, the trials so far are summed up.
};

/// How one line came out, for the seat that moves at the root.
struct RolledOut {
  Candidate mean;
  /// Each trial's equity, or in a game that has none its value. Trials of one number share dice.
  std::vector<float> trials{};
  double value_margin = 0;  ///< At 95%, as are all margins here.

  double margin() const;
  /// Of the difference from another line.
  double margin_against(const RolledOut& other) const;
};

/// Plays each of `lines` from `root`, and then the game to its end, many times. From each result
/// it takes away the luck of the dice. The results don't depend on the number of threads.
std::vector<RolledOut> roll_out(const Playthrough& root, std::span<const std::vector<Move>> lines,
                                const Forecaster& forecaster, const RolloutOptions& options,
                                const WorkerPool& workers);

}  // namespace tablier
