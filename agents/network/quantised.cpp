#include "agents/network/quantised.hpp"

#include <algorithm>
#include <cmath>

namespace tablier {
namespace {

using kernels::Lanes;

std::int16_t rounded(float number) {
  return static_cast<std::int16_t>(std::lrint(std::clamp(number, -32767.0F, 32767.0F)));
}

std::vector<Lanes> first_layer_lanes(std::span<const float> numbers) {
  std::vector<Lanes> lanes(numbers.size() / Lanes::kSize);
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    lanes[i / Lanes::kSize].at[i % Lanes::kSize] = rounded(numbers[i] * kernels::kSumOne);
  }
  return lanes;
}

}  // namespace

QuantisedLayer::QuantisedLayer(const Network& network, const std::string& name) {
  const std::span<const float> numbers = network.part(name);
  const std::size_t inputs = network.shape.width;
  // The finest scale at which every weight fits 16 bits and every sum 32, rounding included.
  float scale = 32767;
  for (std::size_t start = 0; start < numbers.size(); start += inputs) {
    float total = 1;
    for (const float weight : numbers.subspan(start, inputs)) {
      scale = std::min(scale, 32767 / std::max(std::abs(weight), 1.0F));
      total += std::abs(weight);
    }
    scale = std::min(scale, 0x1.fp30F / kernels::kActivationOne / total);
  }
  unit = 1 / (scale * kernels::kActivationOne);
  weights.resize(numbers.size() / Lanes::kSize);
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    const std::size_t output = i / inputs;
    const std::size_t input = i % inputs;
    const std::size_t lane = (output / 16 * inputs) + (input / 2 * 2) + (output / 8 % 2);
    weights[lane].at[(output % 8 * 2) + (input % 2)] = rounded(numbers[i] * scale);
  }
}

QuantisedLayers::QuantisedLayers(const Network& network)
    : rows(first_layer_lanes(network.part("input.weight"))),
      bias(first_layer_lanes(network.part("input.bias"))),
      hidden(network, "hidden.0.weight"),
      query(network, "query.weight") {}

Accumulator::Accumulator(const QuantisedLayers& layers, int words)
    : layers_(&layers),
      last_((words + kernels::kWordsAtOnce - 1) / kernels::kWordsAtOnce * kernels::kWordsAtOnce),
      sums_(layers.bias),
      activations_(layers.bias.size()),
      changes_(last_.size() * 64) {}

}  // namespace tablier
