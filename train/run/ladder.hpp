#pragma once

#include <atomic>
#include <optional>

#include "train/run/checkpoint.hpp"
#include "train/run/folder.hpp"
#include "train/run/metrics.hpp"

namespace tablier {

/// Rates a run's networks. All its games are fitted together, against anchors that never change,
/// since ratings chained from one match to the next drift upward.
struct Ladder {
  const GamePtr& game;
  const RunFolder& folder;
  int threads;
  const std::atomic<bool>& stop;

  /// Refuses a config whose rating agent or anchors don't suit the game.
  void check(const Checkpoint& checkpoint) const;

  /// Plays the averaged network against the anchors, the older networks and the best. It becomes
  /// the best unless that one is ahead at 95%: a later network has learned more, and the games are
  /// too few to show a small gain. If `stop` is set meanwhile, nothing changes.
  std::optional<NetworkRating> rate(Checkpoint& checkpoint) const;
};

}  // namespace tablier
