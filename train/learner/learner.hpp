#pragma once

#include <functional>
#include <optional>
#include <string>

#include "train/learner/batch.hpp"
#include "train/learner/libtorch_process.hpp"
#include "train/learner/team.hpp"

namespace tablier {

/// For a device of LibTorch's, which has no Shampoo.
[[noreturn]] void refuse_shampoo();

/// Takes training steps: on the device "cpu" in our own loops, and on any other in LibTorch.
class Learner {
 public:
  explicit Learner(const std::string& device) : device_(device) {}

  /// Starts LibTorch if the device needs it. Refuses a device that it can't use.
  void await();

  /// What a training request leaves.
  struct Learned {
    Losses losses;
    std::vector<float> weights;
    Moments moments;
  };

  /// Other threads may help the team meanwhile. If `source` throws, the learner is of no further
  /// use.
  Learned learn(const TrainingRequest& request, const Network& network, const Moments& moments,
                const learning::BatchSource& source, learning::Team& team);

  /// On this thread alone. `next_batch` gives each step's records.
  Learned learn(const TrainingRequest& request, const Network& network, const Moments& moments,
                const std::function<std::string()>& next_batch);

  /// The outputs for each sample, then the logit for each move.
  std::vector<float> predict(const Network& network, const Samples& samples, bool own_loops);

  /// The same from a call of LibTorch for each sample, repeated for `seconds` and timed there.
  SingleCalls time_single_calls(const Network& network, const Samples& samples, double seconds);

  bool on_cpu() const { return device_ == "cpu"; }

  /// How many threads it should have from the start of a generation. Only the time depends on it.
  int threads = 1;

 private:
  learning::LibTorchProcess& libtorch();
  /// Has LibTorch answer one batch.
  std::vector<float> ask(const TrainingRequest& request, const Network& network,
                         const Samples& samples);

  std::string device_;
  std::optional<learning::LibTorchProcess> libtorch_;
};

}  // namespace tablier
