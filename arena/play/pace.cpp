#include "arena/play/pace.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>

#include "engine/support/error.hpp"
#include "engine/support/text.hpp"
#include "os/descriptor.hpp"
#include "os/machine.hpp"

namespace tablier {

std::string Pace::text() const {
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
  if (parts.size() > 2 || start <= 0 || increment < 0 || std::max(start, increment) > kLongest) {
    refuse("a clock is SECONDS or SECONDS+INCREMENT, such as 60+0.5, not {}", quote(text));
  }
  return {.remaining = start, .increment = increment};
}

double MoveTimer::seconds_queued() {
  // Linux gives three numbers: nanoseconds on a core, nanoseconds waiting for one, and turns.
  const Descriptor file(::open("/proc/thread-self/schedstat", O_RDONLY | O_CLOEXEC));
  std::array<char, 128> line{};
  const ssize_t size = file ? ::read(file.get(), line.data(), line.size()) : 0;
  const auto fields = words({line.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0))});
  return fields.size() < 2 ? 0 : to_real(fields[1]).value_or(0) / 1e9;
}

double MoveTimer::seconds() const {
  const double elapsed = watch_.seconds();
  return std::clamp(elapsed - (seconds_queued() - queued_), 0.0, elapsed);
}

bool charge_clock(Clock& clock, double seconds, double margin) {
  constexpr double kLeastLeft = 0.001;
  const double overrun = seconds - clock.remaining;
  clock.remaining = std::max(std::max(-overrun, 0.0) + clock.increment, kLeastLeft);
  return overrun <= margin || overrun <= margin * crowding();
}

}  // namespace tablier
