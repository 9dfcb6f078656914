#include "train/learner/passes.hpp"

#include <Eigen/Core>
#include <algorithm>

namespace tablier::learning {
namespace {

using Line = Eigen::Array<float, kLine, 1>;

Eigen::Map<Line> line_at(float* numbers) { return Eigen::Map<Line>(numbers); }

/// `write(a line of out, the same line of in)`, over `count` rows.
template <class Write>
[[gnu::flatten]] void each_line(Rows out, Rows in, std::int64_t count, int columns,
                                const Write& write) {
  for (std::int64_t i = 0; i < count; ++i) {
    for (int at = 0; at < columns; at += kLine) write(line_at(out[i] + at), line_at(in[i] + at));
  }
}

/// 1 where a ReLU lets a gradient through, and otherwise 0.
template <class Sums>
auto gate(const Sums& sums) {
  return sums.max(0.0F).min(1.0F).ceil();
}

}  // namespace

Passes::Passes(const NetworkShape& shape, const std::vector<Layer>& layers)
    : shape_(shape), layers_(layers), outputs_(layers.size()), activations_(layers.size() - 3) {}

void Passes::begin(const Batch& batch) {
  batch_ = &batch;
  for (std::size_t layer = 0; layer < layers_.size(); ++layer) {
    const bool of_moves = layer == moves_layer();
    const std::int64_t rows = of_moves ? std::ssize(batch.samples.policy) : batch.samples.size();
    if (outputs_[layer].height() >= rows) continue;
    // The spare line holds the bias's 1, and keeps a column's numbers out of one set of the cache.
    const int columns = layers_[layer].columns();
    outputs_[layer] =
        Matrix(of_moves ? rows + (rows / 8) : rows, columns > kStrip ? columns + kLine : columns);
    if (layer >= activations_.size()) continue;
    activations_[layer] = Matrix(rows, columns + kLine);
    for (std::int64_t i = 0; i < rows; ++i) activations_[layer][i][columns] = 1;
  }
}

Inputs Passes::inputs(std::size_t layer) const {
  const Samples& samples = batch_->samples;
  if (layer == 0) {
    return {{samples.features.data(), samples.feature_offsets.data(), samples.size()},
            shape_.features.inputs};
  }
  if (layer == moves_layer()) {
    return {{samples.move_features.data(), samples.move_feature_offsets.data(),
             std::ssize(samples.policy)},
            shape_.features.move_inputs};
  }
  if (layer == query_layer()) return {activations_[0].rows(), batch_->choices, shape_.width};
  return {activations_[layer - 1].rows(), samples.size(), layers_[layer - 1].columns()};
}

std::int64_t Passes::choices(std::int64_t first, std::int64_t count) const {
  return std::clamp<std::int64_t>(batch_->choices - first, 0, count);
}

std::vector<float> Passes::forward(std::int64_t first, std::int64_t count) const {
  for (std::size_t layer = 0; layer < output_layer(); ++layer) {
    const Rows active = activations_[layer].rows().from(first);
    const Rows sums = outputs(layer).from(first);
    if (layer == 0) {
      each_line(active, sums, count, shape_.width,
                [](auto out, const auto& in) { out = in.max(0.0F).min(1.0F).square(); });
    } else {
      each_line(active, sums, count, layers_[layer].columns(),
                [](auto out, const auto& in) { out = in.max(0.0F); });
    }
    layers_[layer + 1].forward(inputs(layer + 1).part(first, count),
                               outputs(layer + 1).from(first));
  }
  return score_moves(first, choices(first, count));
}

[[gnu::flatten]] std::vector<float> Passes::score_moves(std::int64_t first,
                                                        std::int64_t count) const {
  if (count == 0) return {};
  const std::int64_t* offsets = &batch_->samples.move_offsets[first];
  const Rows queries = outputs(query_layer()).from(first);
  const Rows sums = outputs(moves_layer());
  std::vector<float> logits(offsets[count] - offsets[0]);
  layers_[query_layer()].forward(inputs(query_layer()).part(first, count), queries);
  layers_[moves_layer()].forward(inputs(moves_layer()).part(offsets[0], std::ssize(logits)),
                                 sums.from(offsets[0]));
  for (std::int64_t i = 0; i < count; ++i) {
    for (std::int64_t move = offsets[i]; move < offsets[i + 1]; ++move) {
      Line products = Line::Zero();
      for (int at = 0; at < shape_.policy_width; at += kLine) {
        products += line_at(sums[move] + at).max(0.0F) * line_at(queries[i] + at);
      }
      logits[move - offsets[0]] = products.sum();
    }
  }
  return logits;
}

[[gnu::flatten]] void Passes::push_moves(std::int64_t first, std::int64_t count,
                                         std::span<const float> pushes) const {
  const std::int64_t* offsets = &batch_->samples.move_offsets[first];
  const Rows queries = outputs(query_layer()).from(first);
  const Rows sums = outputs(moves_layer());
  for (std::int64_t i = 0; i < count; ++i) {
    for (int at = 0; at < shape_.policy_width; at += kLine) {
      const Line query = line_at(queries[i] + at);
      Line pushed = Line::Zero();
      for (std::int64_t move = offsets[i]; move < offsets[i + 1]; ++move) {
        const Line sum = line_at(sums[move] + at);
        const float push = pushes[move - offsets[0]];
        pushed += push * sum.max(0.0F);
        line_at(sums[move] + at) = push * query * gate(sum);
      }
      line_at(queries[i] + at) = pushed;
    }
  }
}

void Passes::backward(std::int64_t first, std::int64_t count, std::span<const float> moves) const {
  for (std::size_t layer = output_layer(); layer-- > 0;) {
    const int columns = layers_[layer].columns();
    const Matrix pushed(count, columns + kLine);
    layers_[layer + 1].backward(outputs(layer + 1).from(first), count, pushed.rows());
    const Rows sums = outputs(layer).from(first);
    if (layer > 0) {
      each_line(sums, pushed.rows(), count, columns,
                [](auto sum, const auto& push) { sum = push * gate(sum); });
      continue;
    }
    if (const std::int64_t choosing = choices(first, count); choosing > 0) {
      push_moves(first, choosing, moves);
      layers_[query_layer()].backward(outputs(query_layer()).from(first), choosing, pushed.rows(),
                                      true);
    }
    each_line(sums, pushed.rows(), count, columns, [](auto sum, const auto& push) {
      const Line clamped = sum.max(0.0F).min(1.0F);
      sum = push * 2 * (clamped - clamped.floor());
    });
  }
}

}  // namespace tablier::learning
