#include "agents/network/passes.hpp"

#include <Eigen/Core>
#include <algorithm>

namespace tablier::inference {
namespace {

template <class Layer>
std::vector<Layer> hidden_layers(const Network& network) {
  std::vector<Layer> layers;
  layers.reserve(network.shape.hidden.size());
  for (std::size_t i = 0; i < network.shape.hidden.size(); ++i) {
    layers.emplace_back(network, "hidden." + std::to_string(i));
  }
  return layers;
}

/// Finding the inputs that are not 0 pays only if each has a long row of weights.
IntegerWeights::Order order_for(const Linear& layer) {
  static_assert(kMaxWidth <= kernels::kMostSparseInputs);
  constexpr std::size_t kLongRow = 128;
  return layer.outputs >= kLongRow ? IntegerWeights::Order::Strips : IntegerWeights::Order::Blocks;
}

}  // namespace

Linear::Linear(const Network& network, const std::string& name)
    : weights(network.part(name + ".weight")),
      bias(network.part(name + ".bias").data()),
      inputs(network.shape.part(name + ".weight").columns),
      outputs(weights.size() / inputs) {}

FloatPass::Weights::Weights(const Network& network)
    : rows(network.part("input.weight")),
      bias(network.part("input.bias")),
      hidden(hidden_layers<Linear>(network)),
      query(network, "query") {}

void FloatPass::activate(const FeatureBits& features, Seat /*mover*/, float* first) const {
  using Row = Eigen::Map<const Eigen::ArrayXf>;
  const auto width = static_cast<Eigen::Index>(first_size());
  Eigen::Map<Eigen::ArrayXf> sums(first, width);
  sums = Row(weights_.bias.data(), width);
  for (int word = 0; word < words_; ++word) {
    for (const int index : Each(features[word])) {
      sums += Row(&weights_.rows[((word * 64) + index) * width], width);
    }
  }
  sums = sums.max(0.0F).min(1.0F).square();
}

Outputs FloatPass::last_layer(const float* first, int positions) {
  Outputs in{first, first_size()};
  for (std::size_t i = 0; i < weights_.hidden.size(); ++i) {
    const Linear& layer = weights_.hidden[i];
    float* outputs = outputs_[i % 2].data();
    for (int position = 0; position < positions; ++position) {
      const std::span out(outputs + (position * layer.outputs), layer.outputs);
      kernels_.dot_rows(in[position], layer.weights.data(), layer.bias, out);
      for (float& output : out) output = std::max(output, 0.0F);
    }
    in = {outputs, layer.outputs};
  }
  return in;
}

Outputs FloatPass::query(const float* first) {
  const Linear& layer = weights_.query;
  kernels_.dot_rows({first, first_size()}, layer.weights.data(), layer.bias,
                    {outputs_[0].data(), layer.outputs});
  return {outputs_[0].data(), layer.outputs};
}

IntegerPass::Layer::Layer(const Network& network, const std::string& name)
    : original(network, name), weights(original.weights, original.inputs, order_for(original)) {}

IntegerPass::Weights::Weights(const Network& network)
    : rows(first_layer_lanes(network.part("input.weight"))),
      bias(first_layer_lanes(network.part("input.bias"))),
      hidden(hidden_layers<Layer>(network)),
      query(network, "query") {}

// A ReLU has no bound, so each position's outputs are scaled by their own largest.
Outputs IntegerPass::deeper(Outputs outputs, int positions) {
  alignas(64) std::array<Lanes, kernels::kBatch * kMaxWidth / Lanes::kSize> in;
  std::array<float, kernels::kBatch> largest{};
  for (const Layer& layer : std::span(weights_.hidden).subspan(1)) {
    for (int i = 0; i < positions; ++i) {
      largest[i] = std::max(kernels_.largest(outputs[i]), 1 / kernels::kLargestOutput);
      kernels_.quantise(outputs[i], kernels::kActivationOne / largest[i],
                        &in[i * outputs.size / Lanes::kSize]);
    }
    outputs = apply(layer, in.data(), std::span(largest).first(positions), 0);
  }
  return outputs;
}

}  // namespace tablier::inference
