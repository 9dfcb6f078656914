#include "app/python/features.hpp"

#include <algorithm>

#include "engine/support/text.hpp"

namespace tablier::python {

const Encoder& encoder_named(const Game& game, const FeatureSetName& name) {
  if (!name) return *game.encoders().back();
  std::vector<std::string> known;
  for (const auto& encoder : game.encoders()) {
    if (encoder->shape().name == *name) return *encoder;
    known.push_back(encoder->shape().name);
  }
  refuse_unknown("feature set", *name, known);
}

void write_features(const Game& game, const Encoder& encoder, const State& state,
                    std::uint8_t* row) {
  FeatureBits bits;
  encoder.encode(state, game.mover(state), bits);
  for (int word = 0; word < encoder.shape().words(); ++word) {
    for (const int index : Each(bits[word])) row[(64 * word) + index] = 1;
  }
}

void MoveRows::add(const State& state, std::span<const Move> moves) {
  MoveFeatures active;
  for (const Move move : moves) {
    encoder_->encode(state, move, active);
    indices_.insert(indices_.end(), active.begin(), active.end());
    lengths_.push_back(active.size());
  }
}

Matrix<std::int32_t> MoveRows::padded() const {
  const std::size_t widest = lengths_.empty() ? 0 : std::ranges::max(lengths_);
  Matrix<std::int32_t> matrix{lengths_.size(), widest};
  std::ranges::fill(matrix.cells, encoder_->shape().move_inputs);
  const std::uint16_t* next = indices_.data();
  for (std::size_t row = 0; row < matrix.rows; next += lengths_[row++]) {
    std::copy_n(next, lengths_[row], matrix.row(row));
  }
  return matrix;
}

}  // namespace tablier::python
