#pragma once

#include <span>
#include <vector>

#include "agents/network/layers.hpp"

namespace tablier {

/// A layer that reads the first layer's activations, in 16-bit weights.
struct QuantisedLayer {
  QuantisedLayer(const Network& network, const std::string& name) {
    const inference::IntegerWeights made(network.part(name), network.shape.width,
                                         inference::IntegerWeights::Order::Blocks);
    weights.assign(made.lanes.begin(), made.lanes.end());
    unit = made.unit;
  }

  std::vector<kernels::Lanes> weights;  ///< As `kernels::multiply` takes them.
  float unit = 1;                       ///< What 1 in the product stands for.
};

/// The first layer and the two that read it, in 16-bit weights.
struct QuantisedLayers {
  explicit QuantisedLayers(const Network& network)
      : hidden(network, "hidden.0.weight"), query(network, "query.weight") {
    const auto weights = inference::first_layer_lanes(network.part("input.weight"));
    const auto biases = inference::first_layer_lanes(network.part("input.bias"));
    rows.assign(weights.begin(), weights.end());
    bias.assign(biases.begin(), biases.end());
  }

  std::vector<kernels::Lanes> rows;
  std::vector<kernels::Lanes> bias;
  QuantisedLayer hidden;
  QuantisedLayer query;
};

/// The first layer, updated from the last position that it saw instead of summed again. Integer
/// sums are exact, so the answer never depends on that position.
class Accumulator {
 public:
  Accumulator(const QuantisedLayers& layers, int words)
      : layers_(&layers),
        last_((words + kernels::kWordsAtOnce - 1) / kernels::kWordsAtOnce * kernels::kWordsAtOnce),
        sums_(layers.bias),
        activations_(layers.bias.size()),
        changes_(last_.size() * 64) {}

  /// The activations of a position, whose unused words are 0. They last until the next call.
  std::span<const kernels::Lanes> activate(const FeatureBits& features) {
    kernels::Change* end = kernels::list_changes(features.data(), last_, changes_.data());
    kernels::update(sums_, layers_->rows.data(), {changes_.data(), end}, activations_.data());
    return activations_;
  }

 private:
  const QuantisedLayers* layers_;
  std::vector<Bits> last_;
  std::vector<kernels::Lanes> sums_;
  std::vector<kernels::Lanes> activations_;
  std::vector<kernels::Change> changes_;
};

}  // namespace tablier
