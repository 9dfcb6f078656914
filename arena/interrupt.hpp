#pragma once

#include <array>
#include <atomic>
#include <csignal>

namespace tablier {

/// While one lives, Ctrl-C and SIGTERM raise a flag, so that work can stop cleanly. The third such
/// signal ends the process as usual.
class Interrupt {
 public:
  Interrupt();
  Interrupt(const Interrupt&) = delete;
  Interrupt& operator=(const Interrupt&) = delete;
  ~Interrupt();

  const std::atomic<bool>& flag() const;

 private:
  static constexpr std::array<int, 2> kSignals{SIGINT, SIGTERM};
  std::array<struct sigaction, kSignals.size()> earlier_{};
};

}  // namespace tablier
