#pragma once

#include <span>
#include <vector>

#include "agents/network/kernels.hpp"
#include "agents/network/network.hpp"

namespace tablier {

/// A layer that reads the first layer's activations, in 16-bit weights.
struct QuantisedLayer {
  QuantisedLayer(const Network& network, const std::string& name);

  std::vector<kernels::Lanes> weights;  ///< As `kernels::multiply` takes them.
  float unit = 1;                       ///< What 1 in the product stands for.
};

/// The layers in which a network spends its time, in 16-bit weights.
struct QuantisedLayers {
  explicit QuantisedLayers(const Network& network);

  std::vector<kernels::Lanes> rows;
  std::vector<kernels::Lanes> bias;
  QuantisedLayer hidden;
  QuantisedLayer query;
};

/// The first layer, updated from the last position that it saw instead of summed again. Integer
/// sums are exact, so the answer never depends on that position.
class Accumulator {
 public:
  Accumulator(const QuantisedLayers& layers, int words);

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
