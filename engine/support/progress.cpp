#include "engine/support/progress.hpp"

#include <cmath>
#include <cstdio>
#include <utility>

#include "engine/support/log.hpp"

namespace tablier {
namespace {

constexpr double kRedrawSeconds = 0.25;
constexpr double kLogSeconds = 10;

}  // namespace

Progress::Progress(std::string label, std::string unit, double total)
    : label_(std::move(label)),
      unit_(std::move(unit)),
      total_(total),
      terminal_(log::on_terminal()),
      next_report_(terminal_ ? kRedrawSeconds : kLogSeconds) {}

Progress::~Progress() {
  if (drawn_) std::fputs("\r\x1b[K", stderr);
}

void Progress::update(double done, std::string_view note) {
  update(done, total_ > 0 && done > 0 ? watch_.seconds() * (total_ - done) / done : -1, note);
}

void Progress::update(double done, double seconds_left, std::string_view note) {
  const double elapsed = watch_.seconds();
  if (elapsed < next_report_) return;
  next_report_ = elapsed + (terminal_ ? kRedrawSeconds : kLogSeconds);
  std::string line = label_ + ": " + short_number(done);
  if (total_ > 0) line += " of " + short_number(total_);
  line += fmt::format(" {}, {}/s", unit_, short_number(done / elapsed));
  if (seconds_left >= 0) line += fmt::format(", {} left", short_duration(seconds_left));
  if (!note.empty()) line += fmt::format(", {}", note);
  if (terminal_) {
    // With wrapping off, a line wider than the terminal is cut and can still be redrawn.
    std::fputs(("\r\x1b[K\x1b[?7l" + line + "\x1b[?7h").c_str(), stderr);
    drawn_ = true;
  } else {
    log::info("{}", line);
  }
}

std::string short_number(double number) {
  if (number < 100) return fmt::format("{:.3g}", number);
  if (number < 1e4) return fmt::format("{:.0f}", number);
  if (number < 999.5e3) return fmt::format("{:.3g}k", number / 1e3);
  if (number < 999.5e6) return fmt::format("{:.3g}M", number / 1e6);
  return fmt::format("{:.3g}G", number / 1e9);
}

std::string short_duration(double seconds) {
  const std::int64_t whole = std::llround(seconds);
  if (whole < 3600) return fmt::format("{}:{:02}", whole / 60, whole % 60);
  return fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

}  // namespace tablier
