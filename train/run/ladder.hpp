#pragma once

#include <atomic>
#include <optional>

#include "train/run/checkpoint.hpp"
#include "train/run/folder.hpp"
#include "train/run/metrics.hpp"

namespace tablier {

/// Rates a run's networks: on the game's reference ladder, or else against the config's anchors.
struct Ladder {
  const GamePtr& game;
  const RunFolder& folder;
  int threads;
  const std::atomic<bool>& stop;

  /// Refuses a config whose rating agent or anchors don't suit the game.
  void check(const Checkpoint& checkpoint) const;

  /// Rates the averaged network. It becomes the best unless that one is ahead at 95%: a later
  /// network has learned more, and the games are too few to show a small gain. A `closing` rating
  /// on the ladder is a closer one. If `stop` is set meanwhile, nothing changes.
  std::optional<NetworkRating> rate(Checkpoint& checkpoint, bool closing = false) const;
};

}  // namespace tablier
