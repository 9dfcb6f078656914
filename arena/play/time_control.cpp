#include "arena/play/time_control.hpp"

#include <algorithm>

#include "engine/support/error.hpp"
#include "engine/support/text.hpp"
#include "os/machine.hpp"

namespace tablier {

std::string TimeControl::text() const {
  std::vector<std::string> parts;
  if (limits.seconds) parts.push_back(fmt::format("time={}", *limits.seconds));
  if (limits.nodes) parts.push_back(fmt::format("nodes={}", *limits.nodes));
  if (limits.depth) parts.push_back(fmt::format("depth={}", *limits.depth));
  if (clock) parts.push_back(fmt::format("clock={}+{}", clock->remaining, clock->increment));
  return join(parts, ",");
}

Clock parse_clock(std::string_view text) {
  constexpr double kLongest = 1e6;
  const std::vector<std::string_view> parts = split(text, '+');
  const double start = parts.empty() ? -1 : to_real(trim(parts[0])).value_or(-1);
  const double increment = parts.size() == 2 ? to_real(trim(parts[1])).value_or(-1) : 0;
  if (parts.size() > 2 || start < 0 || increment < 0 || std::max(start, increment) > kLongest) {
    refuse("a clock is SECONDS or SECONDS+INCREMENT, such as 60+0.5, not {}", quote(text));
  }
  if (start == 0) {
    refuse(
        "the clock {} starts at 0, but the increment comes only after a move; give it a base above "
        "0, such as 60+0.5",
        quote(text));
  }
  return {.remaining = start, .increment = increment};
}

double MoveTimer::seconds_queued() { return os::seconds_queued(); }

double MoveTimer::seconds() const {
  const double elapsed = watch_.seconds();
  return std::clamp(elapsed - (seconds_queued() - queued_), 0.0, elapsed);
}

bool charge_clock(Clock& clock, double seconds, double margin) {
  GameClock game_clock(clock, margin);
  const bool in_time = game_clock.charge({.seconds = seconds, .crowding = crowding()});
  clock = game_clock.clock();
  return in_time;
}

MoveTime time_move(const std::function<void()>& move) {
  const MoveTimer timer;
  move();
  return {.seconds = timer.seconds(), .crowding = crowding()};
}

bool GameClock::charge(const MoveTime& time) {
  constexpr double kLeastLeft = 0.001;
  const double overrun = time.seconds - clock_.remaining;
  clock_.remaining = std::max(std::max(-overrun, 0.0) + clock_.increment, kLeastLeft);
  if (overrun > 0) {
    ++overruns_;
    overrun_seconds_ += overrun;
    margin_left_ -= overrun / time.crowding;
  }
  return margin_left_ >= 0;
}

}  // namespace tablier
