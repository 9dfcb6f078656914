#pragma once

#include <cstdint>
#include <vector>

#include "train/samples.hpp"

namespace tablier {

/// A batch's moves in a rectangle, a row for each sample, so that one softmax serves them all.
struct MoveGrid {
  explicit MoveGrid(const Samples& batch);

  std::int64_t columns = 1;
  double choices = 0;                ///< How many samples have moves.
  std::vector<std::int64_t> places;  ///< Of each move.
  /// A mask to add to the logits, which gives the padding no probability. A row without moves
  /// leaves its first place unmasked, so that it has no loss and no entropy.
  std::vector<float> barriers;
  std::vector<float> policy;
  std::vector<float> advantages;  ///< For each row, scaled to a mean square of 1.
};

}  // namespace tablier
