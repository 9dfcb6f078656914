#pragma once

#include <atomic>
#include <memory>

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
  struct Handlers;
  std::unique_ptr<Handlers> earlier_;
};

}  // namespace tablier
