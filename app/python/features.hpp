#pragma once

#include <cstdint>
#include <span>

#include "app/python/convert.hpp"
#include "engine/game.hpp"

// A game's features, laid out for NumPy. None of it needs the GIL.

namespace tablier::python {

using FeatureSetName = std::optional<std::string>;

/// By default the game's first, so that a later one changes nothing for a model made before it.
const Encoder& encoder_named(const Game& game, const FeatureSetName& name = {});

/// Sets to 1 those of the zeroes in `row` that are active for the mover of an unfinished state.
void write_features(const Game& game, const Encoder& encoder, const State& state,
                    std::uint8_t* row);

/// Gathers the active features of moves, a row for each.
class MoveRows {
 public:
  explicit MoveRows(const Encoder& encoder) : encoder_(&encoder) {}

  void add(const State& state, std::span<const Move> moves);

  /// As wide as the longest row. The others are padded with the first index that is no feature.
  Matrix<std::int32_t> padded() const;

 private:
  const Encoder* encoder_;
  std::vector<std::uint16_t> indices_;
  std::vector<int> lengths_;
};

}  // namespace tablier::python
