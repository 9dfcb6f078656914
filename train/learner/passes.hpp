#pragma once

#include <vector>

#include "train/learner/layer.hpp"
#include "train/learner/losses.hpp"

namespace tablier::learning {

/// A batch's way through the layers, forward and back. It leaves what each layer read, and the
/// loss's gradient in what it wrote. Different samples may pass on different threads.
class Passes {
 public:
  /// The layers are in the order of `layer_names`.
  Passes(const NetworkShape& shape, const std::vector<Layer>& layers);

  /// The batch must last until the next.
  void begin(const Batch& batch);

  Inputs inputs(std::size_t layer) const;
  /// What a layer wrote; after the way back, the loss's gradient in that.
  Rows outputs(std::size_t layer) const { return outputs_[layer].rows(); }

  /// Takes some samples from the first layer's sums to the outputs' logits. Returns the logits of
  /// their moves.
  std::vector<float> forward(std::int64_t first, std::int64_t count) const;

  /// And back, from the gradient in both.
  void backward(std::int64_t first, std::int64_t count, std::span<const float> moves) const;

  std::size_t output_layer() const { return layers_.size() - 3; }
  std::size_t query_layer() const { return layers_.size() - 2; }
  std::size_t moves_layer() const { return layers_.size() - 1; }

 private:
  /// How many of those samples have moves.
  std::int64_t choices(std::int64_t first, std::int64_t count) const;
  std::vector<float> score_moves(std::int64_t first, std::int64_t count) const;
  void push_moves(std::int64_t first, std::int64_t count, std::span<const float> pushes) const;

  const NetworkShape& shape_;
  const std::vector<Layer>& layers_;
  const Batch* batch_ = nullptr;
  std::vector<Matrix> outputs_;
  std::vector<Matrix> activations_;  ///< Of the first layer and the hidden ones.
};

}  // namespace tablier::learning
