#include "train/learner/losses.hpp"

#include <Eigen/Core>
#include <algorithm>
#include <cmath>

namespace tablier::learning {
namespace {

/// Beyond this, a probability is too small to matter, and nears the slow denormal numbers.
constexpr float kLargestLogit = 30;

/// PPO's gain from one move, and its derivative in the move's log-probability.
std::pair<float, float> clipped_gain(float ratio, float advantage, float clip) {
  // The cap keeps a rare move that went badly from swamping the batch.
  constexpr float kCap = 3;
  const float plain = std::min(ratio, kCap) * advantage;
  const float clipped = std::clamp(ratio, 1 - clip, 1 + clip) * advantage;
  return {std::min(plain, clipped), plain <= clipped && ratio < kCap ? plain : 0};
}

}  // namespace

void Objective::of_outputs(Rows logits, Losses& losses) const {
  const int outputs = shape.outputs();
  const int seats = shape.seats;
  Eigen::ArrayXf given(count * outputs);
  for (std::int64_t i = 0; i < count; ++i) std::copy_n(logits[i], outputs, &given[i * outputs]);
  const Eigen::Map<const Eigen::ArrayXf> targets(&batch.samples.targets[first * outputs],
                                                 given.size());
  const Eigen::ArrayXf bounded = given.max(-kLargestLogit).min(kLargestLogit);
  const Eigen::ArrayXf inverses = 1 + (-bounded).exp();
  const Eigen::ArrayXf errors = inverses.inverse() - targets;
  const Eigen::ArrayXf each =
      inverses.log() + bounded.min(0) - given.min(0) + (1 - targets) * given;

  const auto size = static_cast<double>(batch.samples.size());
  for (int output = 0; output < outputs; ++output) {
    const bool value = output < seats;
    const double share = 1 / (size * (value ? seats : outputs - seats));
    const auto weight = static_cast<float>(value ? share : share * request.extra_weight);
    float sum = 0;
    for (std::int64_t i = 0; i < count; ++i) {
      logits[i][output] = weight * errors[(i * outputs) + output];
      sum += each[(i * outputs) + output];
    }
    (value ? losses.value : losses.extra) += share * sum;
  }

  if (request.worth_weight == 0) return;
  const int extras = shape.features.extras;
  const Eigen::ArrayXf slopes = inverses.inverse() * (1 - inverses.inverse());
  for (std::int64_t i = 0; i < count; ++i) {
    const std::int64_t own = (i * outputs) + seats;
    float error = 0;
    for (int k = 0; k < extras; ++k) {
      error += request.worths[k] * (errors[own + k] - errors[own + extras + k]);
    }
    const auto push = static_cast<float>(2 * request.worth_weight * error / size);
    for (int k = 0; k < extras; ++k) {
      logits[i][seats + k] += push * request.worths[k] * slopes[own + k];
      logits[i][seats + extras + k] -= push * request.worths[k] * slopes[own + extras + k];
    }
  }
}

void Objective::of_moves(std::span<float> logits, Losses& losses) const {
  const Samples& samples = batch.samples;
  const std::int64_t end = std::min(first + count, batch.choices);
  const auto moves_of = [&](std::int64_t i) {
    return logits.subspan(samples.move_offsets[i] - samples.move_offsets[first],
                          samples.move_offsets[i + 1] - samples.move_offsets[i]);
  };
  for (std::int64_t i = first; i < end; ++i) {
    const float largest = std::ranges::max(moves_of(i));
    for (float& logit : moves_of(i)) logit -= largest;
  }
  const Eigen::ArrayXf all_odds =
      Eigen::Map<Eigen::ArrayXf>(logits.data(), std::ssize(logits)).max(-kLargestLogit).exp();

  const double share = 1 / static_cast<double>(batch.choices);
  const auto weight = static_cast<float>(share * request.policy_weight);
  for (std::int64_t i = first; i < end; ++i) {
    const std::span<float> own = moves_of(i);
    const float* odds = &all_odds[own.data() - logits.data()];
    const float* given = &samples.policy[samples.move_offsets[i]];
    float total = 0;
    float expected = 0;
    float imitated = 0;
    for (std::size_t move = 0; move < own.size(); ++move) {
      total += odds[move];
      expected += odds[move] * own[move];
      imitated += given[move] * own[move];
    }
    const float scale = 1 / total;
    const float log_total = std::log(total);
    const float entropy = log_total - (expected * scale);
    losses.entropy += share * entropy;
    if (request.task == TrainingRequest::Task::Imitate) {
      losses.policy += share * (log_total - imitated);
      for (std::size_t move = 0; move < own.size(); ++move) {
        own[move] = weight * ((odds[move] * scale) - given[move]);
      }
      continue;
    }
    const std::int64_t played = samples.played[i];
    const auto [gain, slope] = clipped_gain(odds[played] * scale / std::max(given[played], 1e-6F),
                                            samples.advantages[i] * batch.advantage_scale,
                                            static_cast<float>(request.clip));
    losses.policy -= share * (gain + (request.entropy * entropy));
    const auto reward = static_cast<float>(request.entropy);
    for (std::size_t move = 0; move < own.size(); ++move) {
      own[move] =
          weight * odds[move] * scale * (slope + (reward * (own[move] - log_total + entropy)));
    }
    own[played] -= weight * slope;
  }
}

}  // namespace tablier::learning
