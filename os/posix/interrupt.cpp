#include "os/interrupt.hpp"

#include <array>
#include <csignal>

namespace tablier {
namespace {

constexpr std::array<int, 3> kSignals{SIGINT, SIGTERM, SIGHUP};

/// A signal handler takes no argument of ours, so this is the process's own.
struct Raised {
  std::atomic<bool> flag = false;
  std::atomic<int> times = 0;
};

Raised& raised() {
  static constinit Raised state;
  return state;
}

void on_interrupt(int number) {
  raised().flag = true;
  // Not the second: `timeout` and `mpirun` can send one signal twice.
  if (number != SIGHUP && ++raised().times >= 2) std::signal(number, SIG_DFL);
}

}  // namespace

struct Interrupt::Handlers {
  std::array<struct sigaction, kSignals.size()> of{};
};

Interrupt::Interrupt() : earlier_(std::make_unique<Handlers>()) {
  raised().flag = false;
  raised().times = 0;
  struct sigaction action{};
  action.sa_handler = on_interrupt;
  action.sa_flags = SA_RESTART;
  for (std::size_t i = 0; i < kSignals.size(); ++i) {
    sigaction(kSignals[i], nullptr, &earlier_->of[i]);
    // Under `nohup` the work is meant to outlive its terminal.
    if (kSignals[i] == SIGHUP && earlier_->of[i].sa_handler == SIG_IGN) continue;
    sigaction(kSignals[i], &action, nullptr);
  }
}

Interrupt::~Interrupt() {
  for (std::size_t i = 0; i < kSignals.size(); ++i) {
    sigaction(kSignals[i], &earlier_->of[i], nullptr);
  }
}

const std::atomic<bool>& Interrupt::flag() const { return raised().flag; }

}  // namespace tablier
