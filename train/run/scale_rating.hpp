#pragma once

#include <atomic>
#include <optional>

#include "agents/agent.hpp"
#include "train/run/metrics.hpp"

namespace tablier {

/// Gauges `player`, which has the run's averaged network and was loaded for `game`, the ladder's.
/// The number of games follows from the run's counters and never from a clock, so a run's ratings
/// repeat. A `closing` rating has twice as many, and goes on to `rating.margin`. The network is the
/// best unless the last best was rated higher at 95%. Nothing if `stop` was set meanwhile.
std::optional<NetworkRating> rate_on_scale(const GamePtr& game, const Player& player,
                                           const Checkpoint& checkpoint, bool closing, int threads,
                                           const std::atomic<bool>& stop);

}  // namespace tablier
