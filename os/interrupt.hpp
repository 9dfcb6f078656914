#pragma once

#include <array>
#include <atomic>
#include <csignal>

namespace tablier {

/// While one lives, Ctrl-C, SIGTERM and a closed terminal raise a flag, so that work can stop
/// cleanly. The third Ctrl-C or SIGTERM ends the process as usual.
class Interrupt {
 public:
  Interrupt();
  Interrupt(const Interrupt&) = delete;
  Interrupt& operator=(const Interrupt&) = delete;
  ~Interrupt();

  const std::atomic<bool>& flag() const;

 private:
  static constexpr std::array<int, 3> kSignals{SIGINT, SIGTERM, SIGHUP};
  std::array<struct sigaction, kSignals.size()> earlier_{};
};

}  // namespace tablier
