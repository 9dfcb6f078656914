#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "engine/support/stopwatch.hpp"
#include "search/turn.hpp"

namespace tablier {

/// How long agents may think.
struct TimeControl {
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
/// we can't see how long another process waited for one. `GameClock` does this for a whole game.
bool charge_clock(Clock& clock, double seconds, double margin);

/// How long a move took.
struct MoveTime {
  double seconds = 0;
  /// How many tasks wanted each core meanwhile. An overrun uses up that much less of the margin.
  double crowding = 1;
};

/// Runs a move on the calling thread, and times it.
MoveTime time_move(const std::function<void()>& move);

/// One seat's clock through a game. All its overruns come out of one margin.
class GameClock {
 public:
  GameClock(const Clock& start, double margin) : clock_(start), margin_left_(margin) {}

  /// Takes a move's time off and adds the increment. False once the margin is used up.
  bool charge(const MoveTime& time);

  const Clock& clock() const { return clock_; }
  /// The moves that took longer than was left, and by how much in all.
  int overruns() const { return overruns_; }
  double overrun_seconds() const { return overrun_seconds_; }

 private:
  Clock clock_;
  double margin_left_;
  int overruns_ = 0;
  double overrun_seconds_ = 0;
};

}  // namespace tablier

#include "compat/names/time_control.hpp"
