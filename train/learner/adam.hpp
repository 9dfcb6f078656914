#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace tablier::learning {

/// One step of Adam with decoupled weight decay, its bias corrections folded in.
struct AdamStep {
  static constexpr float kFirstDecay = 0.9F;
  static constexpr float kSecondDecay = 0.998F;
  static constexpr float kEpsilon = 1e-8F;

  /// For the step of that number, from 1.
  AdamStep(std::int64_t number, double rate, double weight_decay) {
    constexpr double kWarmUpSteps = 50;
    const auto steps = static_cast<double>(number);
    rate *= std::min(1.0, steps / kWarmUpSteps);
    plain_size = static_cast<float>(rate);
    size = static_cast<float>(rate * std::sqrt(1 - std::pow(kSecondDecay, steps)) /
                              (1 - std::pow(kFirstDecay, steps)));
    shrink = static_cast<float>(1 - (rate * weight_decay));
  }

  float size;
  float shrink;
  float plain_size;  ///< Without the corrections, for a direction whose length is set.
};

}  // namespace tablier::learning
