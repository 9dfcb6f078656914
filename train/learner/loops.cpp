#include "train/learner/loops.hpp"

#include <Eigen/Core>
#include <cmath>

namespace tablier::loops {
namespace {

template <int kSize>
using Tile = Eigen::Array<float, kSize, 1>;

template <int kSize>
auto in(const float* numbers) {
  return Eigen::Map<const Tile<kSize>>(numbers);
}

template <int kSize>
auto out(float* numbers) {
  return Eigen::Map<Tile<kSize>>(numbers);
}

std::span<const std::int16_t> bag(const std::vector<std::int16_t>& items,
                                  const std::vector<std::int64_t>& offsets, std::int64_t index) {
  return {items.data() + offsets[index], items.data() + offsets[index + 1]};
}

/// Calls `work(column, tile size)` across a width. Taking the whole batch through one strip of the
/// rows at a time keeps that strip in the cache.
template <class Work>
void by_strips(int width, const Work& work) {
  int column = 0;
  for (; column + 64 <= width; column += 64) work(column, std::integral_constant<int, 64>{});
  if (column < width) work(column, std::integral_constant<int, 32>{});
}

}  // namespace

[[gnu::flatten]] void first_layer(const Samples& batch, int width, const float* rows,
                                  const float* bias, float* first, float* slopes) {
  by_strips(width, [&](int column, auto size) {
    constexpr int kSize = size;
    for (std::int64_t i = 0; i < batch.size(); ++i) {
      Tile<kSize> sum = in<kSize>(bias + column);
      for (const int row : bag(batch.features, batch.feature_offsets, i)) {
        sum += in<kSize>(rows + (row * width) + column);
      }
      sum = sum.max(0.0F).min(1.0F);
      out<kSize>(first + (i * width) + column) = sum.square();
      out<kSize>(slopes + (i * width) + column) = 2 * (sum - sum.floor());
    }
  });
}

[[gnu::flatten]] void first_layer_backward(const Samples& batch, int width,
                                           const float* sums_gradient, float* rows, float* bias) {
  by_strips(width, [&](int column, auto size) {
    constexpr int kSize = size;
    for (std::int64_t i = 0; i < batch.size(); ++i) {
      const Tile<kSize> gradient = in<kSize>(sums_gradient + (i * width) + column);
      out<kSize>(bias + column) += gradient;
      for (const int row : bag(batch.features, batch.feature_offsets, i)) {
        out<kSize>(rows + (row * width) + column) += gradient;
      }
    }
  });
}

[[gnu::flatten]] void move_logits(const Samples& batch, const Head& head, float* logits) {
  for (std::int64_t i = 0; i < batch.size(); ++i) {
    float* logit = logits + (i * head.most_moves);
    for (auto move = batch.move_offsets[i]; move < batch.move_offsets[i + 1]; ++move, ++logit) {
      for (int column = 0; column < head.width; column += 32) {
        Tile<32> sum = Tile<32>::Zero();
        for (const int row : bag(batch.move_features, batch.move_feature_offsets, move)) {
          sum += in<32>(head.rows + (row * head.width) + column);
        }
        sum = sum.max(0.0F);
        out<32>(head.embeddings + (move * head.width) + column) = sum;
        *logit += (sum * in<32>(head.queries + (i * head.width) + column)).sum();
      }
    }
  }
}

[[gnu::flatten]] void move_logits_backward(const Samples& batch, const Head& head,
                                           const float* logits_gradient, float* rows,
                                           float* queries) {
  for (std::int64_t i = 0; i < batch.size(); ++i) {
    const float* push = logits_gradient + (i * head.most_moves);
    for (auto move = batch.move_offsets[i]; move < batch.move_offsets[i + 1]; ++move, ++push) {
      for (int column = 0; column < head.width; column += 32) {
        const Tile<32> embedding = in<32>(head.embeddings + (move * head.width) + column);
        out<32>(queries + (i * head.width) + column) += *push * embedding;
        const Tile<32> gradient =
            *push * in<32>(head.queries + (i * head.width) + column) * embedding.min(1.0F).ceil();
        for (const int row : bag(batch.move_features, batch.move_feature_offsets, move)) {
          out<32>(rows + (row * head.width) + column) += gradient;
        }
      }
    }
  }
}

AdamStep::AdamStep(std::int64_t number, double rate, double weight_decay) {
  constexpr double kWarmUpSteps = 50;
  const auto steps = static_cast<double>(number);
  rate *= std::min(1.0, steps / kWarmUpSteps);
  size = static_cast<float>(rate * std::sqrt(1 - std::pow(kSecondDecay, steps)) /
                            (1 - std::pow(kFirstDecay, steps)));
  shrink = static_cast<float>(1 - (rate * weight_decay));
}

[[gnu::flatten]] void AdamStep::apply(std::span<const float> gradient, float* weights, float* first,
                                      float* second) const {
  const auto step = [&](std::size_t i, auto tile) {
    constexpr int kSize = tile;
    const Tile<kSize> push = in<kSize>(&gradient[i]);
    auto mean = out<kSize>(first + i);
    auto square = out<kSize>(second + i);
    mean = (kFirstDecay * mean) + ((1 - kFirstDecay) * push);
    square = (kSecondDecay * square) + ((1 - kSecondDecay) * push.square());
    out<kSize>(weights + i) =
        (shrink * in<kSize>(weights + i)) - (size * mean / (square.sqrt() + kEpsilon));
  };
  std::size_t i = 0;
  for (; i + 16 <= gradient.size(); i += 16) step(i, std::integral_constant<int, 16>{});
  for (; i < gradient.size(); ++i) step(i, std::integral_constant<int, 1>{});
}

}  // namespace tablier::loops
