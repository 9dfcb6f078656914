#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/support/stopwatch.hpp"
#include "search/turn.hpp"

namespace tablier {

/// How long agents may think.
struct Pace {
  Limits limits{};               ///< For each move, of agents that have none of their own.
  std::optional<Clock> clock{};  ///< What each seat starts with.

  /// Such as "nodes=100,clock=60+0.5". Empty if nothing is set.
  std::string text() const;
};

/// Reads `SECONDS` or `SECONDS+INCREMENT`.
Clock parse_clock(std::string_view text);

/// Times one move on the calling thread.
class MoveTimer {
 public:
  /// The time since it was made, less what this thread spent waiting for a core.
  double seconds() const;

 private:
  static double seconds_queued();
  Stopwatch watch_;
  double queued_ = seconds_queued();
};

/// Takes a move's time off a clock and adds the increment. False if the clock was overrun by more
/// than `margin`, which grows in proportion when the machine has more to run than it has cores:
/// we can't see how long another process waited for one.
bool charge_clock(Clock& clock, double seconds, double margin);

}  // namespace tablier
