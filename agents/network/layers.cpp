#include "agents/network/layers.hpp"

#include <algorithm>
#include <cmath>

namespace tablier::inference {
namespace {

std::size_t rounded_up(std::size_t size, std::size_t unit) {
  return (size + unit - 1) / unit * unit;
}

Aligned<Lanes> quantised(std::span<const float> numbers, float scale) {
  Aligned<Lanes> lanes(numbers.size() / Lanes::kSize);
  kernels::chosen_set().quantise(numbers, scale, lanes.data());
  return lanes;
}

/// The finest scale at which every weight fits 16 bits and every sum 32, rounding included.
float finest_scale(std::span<const float> numbers, std::size_t inputs) {
  float largest = 1;
  float largest_total = 1;
  for (std::size_t start = 0; start < numbers.size(); start += inputs) {
    float total = 1;
    for (const float weight : numbers.subspan(start, inputs)) {
      largest = std::max(largest, std::abs(weight));
      total += std::abs(weight);
    }
    largest_total = std::max(largest_total, total);
  }
  return std::min(32767 / largest, 0x1.fp30F / kernels::kActivationOne / largest_total);
}

}  // namespace

Aligned<Lanes> first_layer_lanes(std::span<const float> numbers) {
  return quantised(numbers, kernels::kSumOne);
}

IntegerWeights::IntegerWeights(std::span<const float> numbers, std::size_t inputs, Order arranged)
    : order(arranged), outputs(numbers.size() / inputs) {
  using kernels::kStrip;
  const float scale = finest_scale(numbers, inputs);
  unit = 1 / (scale * kernels::kActivationOne);
  const Aligned<Lanes> by_output = quantised(numbers, scale);
  if (order == Order::Strips) outputs = rounded_up(outputs, 2 * kStrip);
  lanes.resize(outputs * inputs / Lanes::kSize);
  for (std::size_t output = 0, from = 0; from < numbers.size(); ++output) {
    const std::size_t strip = (output / kStrip * kStrip * inputs) + (output % kStrip);
    const std::size_t block = (output / 16 * 16 * inputs) + (output % 16 * 2);
    for (std::size_t input = 0; input < inputs; ++input, ++from) {
      const std::size_t to = order == Order::Strips ? strip + (input * kStrip)
                                                    : block + (input / 2 * 32) + (input % 2);
      lanes[to / Lanes::kSize].at[to % Lanes::kSize] =
          by_output[from / Lanes::kSize].at[from % Lanes::kSize];
    }
  }
}

Accumulator::Accumulator(const Aligned<Lanes>& rows, const Aligned<Lanes>& bias, int words)
    : rows_(rows.data()),
      last_{Aligned<Bits>(rounded_up(words, kernels::kWordsAtOnce)), bias},
      typical_(last_),
      doubted_(last_.features.size()),
      changes_(last_.features.size() * 64),
      many_(std::max(40, words / 2)) {}

int Accumulator::start_from_nearer(const FeatureBits& features, Lanes* scratch) {
  constexpr unsigned kRevisedEvery = 16;
  if (++far_positions_ % kRevisedEvery == 0) revise_typical(features, scratch);
  const int saving = kernels_->count_changes(features.data(), last_.features) -
                     kernels_->count_changes(features.data(), typical_.features);
  if (saving <= 0) return 0;
  last_ = typical_;
  return saving;
}

// A feature changes once two positions in a row have outvoted it, twice running.
void Accumulator::revise_typical(const FeatureBits& features, Lanes* scratch) {
  FeatureBits revised;
  for (std::size_t word = 0; word < doubted_.size(); ++word) {
    const Bits typical = typical_.features[word];
    const Bits outvoted = (typical ^ features[word]) & (typical ^ last_.features[word]);
    revised[word] = typical ^ (outvoted & doubted_[word]);
    doubted_[word] = outvoted & ~doubted_[word];
  }
  move(typical_, revised.data(), scratch);
}

}  // namespace tablier::inference
