#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "agents/network/network.hpp"
#include "arena/parallel/packing.hpp"

// What `Learner` and `tablier-learner` say to each other, over pipes. Each message is its length in
// 8 bytes, then itself. The learner starts with `kLearnerReady`, or with why it can't work. Then,
// for each training request, it reads a `TrainingRequest`, a network, both moments and `steps`
// batches of records, and writes `Losses`, the weights and both moments. It remembers nothing from
// training request to training request.

namespace tablier {

/// Changes whenever the messages do, so that a stale learner is noticed.
inline constexpr std::string_view kLearnerReady = "tablier-learner 3";

/// Adam's running means of each weight's gradient and of its square.
struct Moments {
  std::vector<float> first;
  std::vector<float> second;
};

/// Some steps of training.
struct TrainingRequest {
  enum class Task : std::uint8_t {
    Imitate,    ///< The policy learns the samples' by cross-entropy.
    Reinforce,  ///< It follows their advantages, clipped as in PPO.
    Predict,    ///< For one batch, the only answer is its outputs and then its moves' logits.
    Time  ///< The same, a sample a call, over and over for `seconds`; then the calls a second.
  };

  Task task = Task::Imitate;
  /// Whether the device "cpu" means our own loops, as is fastest, or LibTorch's operators.
  bool own_loops = true;
  std::int64_t steps_before = 0;
  int steps = 0;
  double rate = 0;
  double weight_decay = 0;
  double policy_weight = 0;
  double extra_weight = 0;
  double entropy = 0;
  double clip = 0;
  double seconds = 0;
  bool shampoo = false;  ///< Or else Adam. Only our own loops have it.
  /// Of the squared error in the value that the extras add up to, by `Encoder::extra_worths`.
  double worth_weight = 0;
  std::array<float, kMaxExtras> worths{};
};

/// What came of asking LibTorch about one position at a time.
struct SingleCalls {
  std::vector<float> answers;  ///< Laid out as a batch's prediction.
  double calls_per_second = 0;
};

/// Means over a training request's steps.
struct Losses {
  double value = 0;
  double policy = 0;
  double extra = 0;
  double entropy = 0;
  double cpu_seconds = 0;  ///< What the training request cost `tablier-learner`.
};

inline std::vector<float> floats_from(std::string_view bytes) {
  std::vector<float> numbers(bytes.size() / sizeof(float));
  bytes.copy(reinterpret_cast<char*>(numbers.data()), numbers.size() * sizeof(float));
  return numbers;
}

}  // namespace tablier

#include "compat/names/messages.hpp"
