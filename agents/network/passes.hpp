#pragma once

#include <array>

#include "agents/network/layers.hpp"

// The way from a position's features to the last hidden layer and to the query, in each precision.

namespace tablier::inference {

/// A view of one of a network's fully connected layers.
struct Linear {
  Linear(const Network& network, const std::string& name);

  std::span<const float> weights;
  const float* bias;
  std::size_t inputs;
  std::size_t outputs;
};

/// A layer's outputs in some positions, which last until the pass is used again.
struct Outputs {
  const float* numbers;
  std::size_t size;  ///< In one position.

  std::span<const float> operator[](int position) const {
    return {numbers + (position * size), size};
  }
};

/// As the network was trained.
class FloatPass {
 public:
  /// What the passes of one network share. The network must outlive it.
  struct Weights {
    explicit Weights(const Network& network);

    std::span<const float> rows;
    std::span<const float> bias;
    std::vector<Linear> hidden;
    Linear query;
  };
  using Activation = float;

  FloatPass(const Weights& weights, const NetworkShape& shape)
      : weights_(weights), words_(shape.features.words()) {}

  /// How many `Activation`s the first layer has.
  std::size_t first_size() const { return weights_.bias.size(); }

  void activate(const FeatureBits& features, Seat mover, Activation* first) const;

  /// For up to `kernels::kBatch` positions, whose first layers follow one another.
  Outputs last_layer(const Activation* first, int positions);
  Outputs query(const Activation* first);

 private:
  const kernels::KernelSet& kernels_ = kernels::chosen_set();
  const Weights& weights_;
  int words_;
  alignas(64) std::array<std::array<float, kernels::kBatch * kMaxWidth>, 2> outputs_;
};

/// The same in 16-bit integers.
class IntegerPass {
 public:
  struct Layer {
    Layer(const Network& network, const std::string& name);

    Linear original;
    IntegerWeights weights;
  };
  struct Weights {
    explicit Weights(const Network& network);

    Aligned<Lanes> rows;
    Aligned<Lanes> bias;
    std::vector<Layer> hidden;
    Layer query;
  };
  using Activation = Lanes;

  IntegerPass(const Weights& weights, const NetworkShape& shape)
      : weights_(weights),
        accumulators_(shape.seats,
                      Accumulator(weights.rows, weights.bias, shape.features.words())) {}

  std::size_t first_size() const { return weights_.bias.size(); }

  void activate(const FeatureBits& features, Seat mover, Activation* first) {
    accumulators_[mover].activate(features, first);
  }

  Outputs last_layer(const Activation* first, int positions) {
    const Outputs outputs = apply(weights_.hidden[0], first, std::span(kOnes).first(positions), 0);
    return weights_.hidden.size() == 1 ? outputs : deeper(outputs, positions);
  }

  Outputs query(const Activation* first) {
    return apply(weights_.query, first, std::span(kOnes).first(1), -kernels::kLargestOutput);
  }

 private:
  static constexpr std::array<float, kernels::kBatch> kOnes{1, 1, 1, 1};

  /// `largest` has, for each position, what an input of `kernels::kActivationOne` stands for.
  Outputs apply(const Layer& layer, const Lanes* in, std::span<const float> largest,
                float least_output) {
    const std::size_t positions = largest.size();
    const std::size_t lanes = layer.original.inputs / Lanes::kSize;
    const std::size_t padded = layer.weights.outputs;
    const std::size_t size = layer.original.outputs;
    const Lanes* weights = layer.weights.lanes.data();
    if (layer.weights.order == IntegerWeights::Order::Strips) {
      kernels_.multiply_sparse(static_cast<int>(positions), {in, positions * lanes}, weights,
                               {products_.data(), positions * padded});
    } else {
      for (std::size_t i = 0; i < positions; ++i) {
        kernels_.multiply({in + (i * lanes), lanes}, weights, {&products_[i * padded], padded});
      }
    }
    for (std::size_t i = 0; i < positions; ++i) {
      kernels_.rescale({&products_[i * padded], size},
                       {.unit = layer.weights.unit * largest[i],
                        .bias = layer.original.bias,
                        .least = least_output},
                       &outputs_[i * size]);
    }
    return {outputs_.data(), size};
  }

  /// Through the hidden layers after the first.
  Outputs deeper(Outputs outputs, int positions);

  const kernels::KernelSet& kernels_ = kernels::chosen_set();
  const Weights& weights_;
  /// Each seat has its own, since each sees the board its own way.
  std::vector<Accumulator> accumulators_;
  alignas(64) std::array<std::int32_t, kernels::kBatch * kMaxWidth> products_;
  alignas(64) std::array<float, kernels::kBatch * kMaxWidth> outputs_;
};

}  // namespace tablier::inference
