#pragma once

#include <atomic>
#include <cstdint>
#include <limits>

#include "engine/support/stopwatch.hpp"
#include "search/turn.hpp"

namespace tablier {

/// Watches one search's limits in time and nodes, and the host's stop flag.
class Budget {
 public:
  Budget(const Limits& limits, const std::atomic<bool>* stop)
      : seconds_(limits.seconds),
        nodes_(limits.nodes.value_or(std::numeric_limits<std::int64_t>::max())),
        stop_(stop) {}

  /// Whether to stop, `nodes` being done. Call it at every node: it reads the clock about every
  /// 0.1 ms, however fast the nodes are. Once true, it stays true.
  bool spent(std::int64_t nodes) { return nodes >= next_look_ && look(nodes); }

  double elapsed() const { return watch_.seconds(); }

 private:
  bool look(std::int64_t nodes);

  std::optional<double> seconds_;
  std::int64_t nodes_;
  const std::atomic<bool>* stop_;
  Stopwatch watch_;
  std::int64_t next_look_ = 0;
};

}  // namespace tablier
