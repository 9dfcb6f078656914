#pragma once

#include <cstdint>
#include <span>

#include "train/samples.hpp"

/// The sparse layers and Adam as single passes over memory. On a CPU they are several times faster
/// than LibTorch's operators, and a test checks that the two agree. Matrices are row by row.
namespace tablier::loops {

/// `first`, a row for each sample, is `clamp(bias + its features' rows, 0, 1)²`. `slopes` is its
/// derivative.
void first_layer(const Samples& batch, int width, const float* rows, const float* bias,
                 float* first, float* slopes);

/// Adds the gradients of the rows and the bias, given that of the sums.
void first_layer_backward(const Samples& batch, int width, const float* sums_gradient, float* rows,
                          float* bias);

/// The policy head's arrays. Its logits have `most_moves` places for each sample.
struct Head {
  int width;
  std::int64_t most_moves;
  const float* rows;
  const float* queries;
  float* embeddings;  ///< A row for each move, after its ReLU; written forward, read backward.
};

void move_logits(const Samples& batch, const Head& head, float* logits);

/// Adds the gradients of the rows and the queries, given that of the logits.
void move_logits_backward(const Samples& batch, const Head& head, const float* logits_gradient,
                          float* rows, float* queries);

/// One step of Adam with decoupled weight decay, its bias corrections folded in.
struct AdamStep {
  static constexpr float kFirstDecay = 0.9F;
  static constexpr float kSecondDecay = 0.998F;
  static constexpr float kEpsilon = 1e-8F;

  /// For the step of that number, from 1.
  AdamStep(std::int64_t number, double rate, double weight_decay);

  void apply(std::span<const float> gradient, float* weights, float* first, float* second) const;

  float size;
  float shrink;
};

}  // namespace tablier::loops
