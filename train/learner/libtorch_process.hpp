#pragma once

#include <string>
#include <string_view>

#include "agents/network/network.hpp"
#include "agents/outside/child.hpp"
#include "train/learner/messages.hpp"

namespace tablier::learning {

/// Our end of `tablier-learner`, the only program that loads LibTorch.
class LibTorchProcess {
 public:
  /// Waits until the program has loaded. If it is not installed, says how to get it. Refuses a
  /// device that it can't use.
  explicit LibTorchProcess(const std::string& device);

  void open_request(const TrainingRequest& request, const Network& network, const Moments& moments);
  void send(std::string_view message);
  std::string receive();

 private:
  [[noreturn]] void report_death();

  Child child_;
};

}  // namespace tablier::learning
