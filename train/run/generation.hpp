#pragma once

#include <atomic>
#include <optional>

#include "train/learner/learner.hpp"
#include "train/run/metrics.hpp"

namespace tablier {

/// One round of training. The learner works on the replay buffer as it stands while self-play adds
/// to it, with the weights that the last generation left, so neither waits for the other and the
/// result is the same on any number of threads or ranks.
struct Generation {
  const Game& game;
  Learner& learner;
  const WorkerPool& crew;
  const std::atomic<bool>& stop;

  /// Changes the checkpoint only if it succeeds: not when it is stopped, and gives nothing, nor
  /// when it throws, as it does once a loss is no longer finite.
  std::optional<GenerationReport> advance(Checkpoint& checkpoint) const;
};

}  // namespace tablier
