#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "agents/network/network.hpp"
#include "train/learner/adam.hpp"
#include "train/learner/inputs.hpp"

namespace tablier::learning {

/// The names of a network's layers: input, the hidden ones, output, query and moves.
std::vector<std::string> layer_names(const NetworkShape& shape);

/// The network's weights and Adam's two moments, each with all its parts end to end.
template <class Number>
using Parameters = std::array<Number*, 3>;

/// One layer in training, cut into strips of columns. A strip learns by itself from the whole
/// batch, so it makes no difference which thread takes it, and no gradients have to be merged.
class Layer {
 public:
  Layer(const NetworkShape& shape, const std::string& name);

  int strips() const { return static_cast<int>(strips_.size()); }
  /// Its inputs, with the bias.
  int rows() const { return inputs_ + 1; }
  /// Its outputs, in whole lines.
  int columns() const { return whole_lines(outputs_); }

  /// Copy one strip from the network's layout, and back.
  void load(int strip, const Parameters<const float>& from);
  void store(int strip, const Parameters<float>& to) const;

  void forward(int strip, const Inputs& inputs, Rows out) const;
  void forward(const Inputs& inputs, Rows out) const;

  /// For a dense layer: the loss's gradient in the inputs, given that in the outputs.
  void backward(Rows deltas, std::int64_t count, Rows out, bool adds = false) const;

  /// One step, given the loss's gradient in the outputs.
  void learn(int strip, const Inputs& inputs, Rows deltas, const AdamStep& step);

  /// The same in two halves, for Shampoo. The first returns the gradient's new running mean.
  Rows push(int strip, const Inputs& inputs, Rows deltas);
  void descend(int strip, Rows direction, float size, float shrink);

 private:
  /// Calls `visit(number in the strip, its place in the network)` for each.
  template <class Visit>
  void each_number(int strip, const Matrix& numbers, const Visit& visit) const;
  void transpose(int strip);
  Matrix gradient_of(int strip, const Inputs& inputs, Rows deltas) const;
  int learned_rows() const { return bias_ ? inputs_ + 1 : inputs_; }

  bool sparse_;  ///< Whether it reads features. The network then has a row for each input.
  NetworkPart weight_;
  std::optional<NetworkPart> bias_;
  int inputs_;
  int outputs_;
  bool skips_zeros_;  ///< In a wide layer, a trained ReLU stops most of the deltas.
  /// The weights and both moments, with a row for each input and one for the bias.
  std::vector<std::array<Matrix, 3>> strips_;
  Matrix transposed_;  ///< A dense layer's weights, with a row for each output.
};

}  // namespace tablier::learning
