#pragma once

#include <vector>

#include "train/learner/inputs.hpp"
#include "train/learner/team.hpp"

namespace tablier::learning {

/// One layer's part in Shampoo. The gradient's running mean is whitened on both sides, by the
/// inverse square roots of the covariance of the layer's inputs and of that of its deltas. Board
/// features go together so closely that Adam, which scales each weight alone, hardly moves in the
/// directions that tell similar positions apart.
class Shampoo {
 public:
  /// `inputs` counts the bias, and `columns` is in whole lines.
  Shampoo(int inputs, int columns);

  /// Adds a batch to both covariances.
  void observe(const Inputs& inputs, Rows deltas, Team& team);
  /// Takes their roots, after the last such batch.
  void settle(Team& team);

  /// A step takes each of these for all strips, before the next.
  void whiten_inputs(int strip, Rows momentum);
  void whiten_outputs(int strip);
  Rows direction(int strip) const { return direction_.rows().from(0, strip * kStrip); }
  /// What makes the direction as long as Adam's usually is, so that both take like rates.
  float scale() const;

 private:
  int inputs_;
  int columns_;
  Matrix left_;
  Matrix right_;
  Matrix half_whitened_;
  Matrix direction_;
  std::vector<float> squares_;  ///< Of each strip of the direction.
};

/// The inverse square root of a covariance, up to a factor. It is damped first: `damping` times its
/// mean variance is added to each variance. The size is in whole lines.
Matrix inverse_root(const Matrix& covariance, float damping, Team& team);

}  // namespace tablier::learning
