#include "engine/support/log.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include <map>
#include <mutex>
#include <string>

#include "os/streams.hpp"

namespace tablier::log {
namespace {

/// A program that embeds Tablier may register its own logger under this name first.
std::shared_ptr<spdlog::logger> make_logger() {
  if (auto registered = spdlog::get("tablier")) return registered;
  auto logger = std::make_shared<spdlog::logger>("tablier",
                                                 std::make_shared<spdlog::sinks::stderr_sink_mt>());
  // On a terminal, each line first rubs out any progress line.
  logger->set_pattern(on_terminal() ? "\r\x1b[K%v" : "%v");
  return logger;
}

/// How often this warning has been given, this time included. A command may load one agent
/// thousands of times, as `tune` does.
int times_warned(std::string_view message) {
  constexpr std::size_t kMostRemembered = 1000;
  static std::mutex mutex;
  static std::map<std::string, int> counts;
  const std::scoped_lock lock(mutex);
  if (counts.size() > kMostRemembered) counts.clear();
  return ++counts[std::string(message)];
}

}  // namespace

bool on_terminal() { return os::is_terminal(stderr); }

void write(Level level, std::string_view message) {
  constexpr int kMostRepeats = 5;
  static const std::shared_ptr<spdlog::logger> logger = make_logger();
  switch (level) {
    case Level::Info: logger->info("{}", message); break;
    case Level::Warning:
      if (const int times = times_warned(message); times <= kMostRepeats) {
        logger->warn("warning: {}{}", message, times == kMostRepeats ? " (not shown again)" : "");
      }
      break;
    case Level::Error: logger->error("error: {}", message); break;
  }
}

}  // namespace tablier::log
