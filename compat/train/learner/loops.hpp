#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>

#include "train/learner/adam.hpp"
#include "train/samples.hpp"

/// Release 0.1.0's sparse layers and Adam, as plain loops. Matrices are row by row.
namespace tablier::loops {

inline void first_layer(const Samples& batch, int width, const float* rows, const float* bias,
                        float* first, float* slopes) {
  for (std::int64_t i = 0; i < batch.size(); ++i) {
    for (int column = 0; column < width; ++column) {
      float sum = bias[column];
      for (auto at = batch.feature_offsets[i]; at < batch.feature_offsets[i + 1]; ++at) {
        sum += rows[(batch.features[at] * width) + column];
      }
      sum = std::clamp(sum, 0.0F, 1.0F);
      first[(i * width) + column] = sum * sum;
      slopes[(i * width) + column] = sum < 1 ? 2 * sum : 0;
    }
  }
}

inline void first_layer_backward(const Samples& batch, int width, const float* sums_gradient,
                                 float* rows, float* bias) {
  for (std::int64_t i = 0; i < batch.size(); ++i) {
    for (int column = 0; column < width; ++column) {
      const float gradient = sums_gradient[(i * width) + column];
      bias[column] += gradient;
      for (auto at = batch.feature_offsets[i]; at < batch.feature_offsets[i + 1]; ++at) {
        rows[(batch.features[at] * width) + column] += gradient;
      }
    }
  }
}

struct Head {
  int width;
  std::int64_t most_moves;
  const float* rows;
  const float* queries;
  float* embeddings;
};

/// Calls `visit(place of the logit, of the query's number, of the embedding's, features, column)`.
template <class Visit>
void each_move_column(const Samples& batch, const Head& head, const Visit& visit) {
  for (std::int64_t i = 0; i < batch.size(); ++i) {
    for (auto move = batch.move_offsets[i]; move < batch.move_offsets[i + 1]; ++move) {
      const std::span features(batch.move_features.data() + batch.move_feature_offsets[move],
                               batch.move_features.data() + batch.move_feature_offsets[move + 1]);
      for (int column = 0; column < head.width; ++column) {
        visit((i * head.most_moves) + move - batch.move_offsets[i], (i * head.width) + column,
              (move * head.width) + column, features, column);
      }
    }
  }
}

inline void move_logits(const Samples& batch, const Head& head, float* logits) {
  each_move_column(batch, head, [&](auto logit, auto query, auto own, auto features, int column) {
    float sum = 0;
    for (const int row : features) sum += head.rows[(row * head.width) + column];
    head.embeddings[own] = std::max(sum, 0.0F);
    logits[logit] += head.embeddings[own] * head.queries[query];
  });
}

inline void move_logits_backward(const Samples& batch, const Head& head,
                                 const float* logits_gradient, float* rows, float* queries) {
  each_move_column(batch, head, [&](auto logit, auto query, auto own, auto features, int column) {
    if (head.embeddings[own] <= 0) return;
    queries[query] += logits_gradient[logit] * head.embeddings[own];
    for (const int row : features) {
      rows[(row * head.width) + column] += logits_gradient[logit] * head.queries[query];
    }
  });
}

struct AdamStep : learning::AdamStep {
  using learning::AdamStep::AdamStep;

  void apply(std::span<const float> gradient, float* weights, float* first, float* second) const {
    for (std::size_t i = 0; i < gradient.size(); ++i) {
      first[i] = (kFirstDecay * first[i]) + ((1 - kFirstDecay) * gradient[i]);
      second[i] = (kSecondDecay * second[i]) + ((1 - kSecondDecay) * gradient[i] * gradient[i]);
      weights[i] = (shrink * weights[i]) - (size * first[i] / (std::sqrt(second[i]) + kEpsilon));
    }
  }
};

}  // namespace tablier::loops
