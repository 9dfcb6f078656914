#pragma once

#include <functional>
#include <string>

#include "agents/network/network.hpp"
#include "agents/outside/child.hpp"
#include "train/learner/messages.hpp"
#include "train/samples.hpp"

namespace tablier {

/// Our end of `tablier-learner`, the only program that loads LibTorch.
class Learner {
 public:
  /// Starts the program without waiting for it. If it is not installed, says how to get it.
  explicit Learner(const std::string& device);

  /// Waits until it has loaded. Refuses a device that it can't use.
  void await();

  /// What a training request leaves.
  struct Learned {
    Losses losses;
    std::vector<float> weights;
    Moments moments;
  };

  /// `next_batch` gives each step's records. If it throws, the learner is of no further use.
  Learned learn(const TrainingRequest& request, const Network& network, const Moments& moments,
                const std::function<std::string()>& next_batch);

  /// LibTorch's outputs for each sample, then its logit for each move.
  std::vector<float> predict(const Network& network, const Samples& samples, bool own_loops);

  /// The same from a call for each sample, repeated for `seconds` and timed inside the learner.
  SingleCalls time_single_calls(const Network& network, const Samples& samples, double seconds);

 private:
  void open_request(const TrainingRequest& request, const Network& network, const Moments& moments);
  void send(std::string_view message);
  std::string receive();
  [[noreturn]] void report_death();

  Child child_;
  bool ready_ = false;
};

}  // namespace tablier
