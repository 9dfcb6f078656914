#include "train/learner/move_grid.hpp"

#include <algorithm>
#include <cmath>

namespace tablier {

MoveGrid::MoveGrid(const Samples& batch) : advantages(batch.size()) {
  const auto moves_of = [&](std::int64_t i) {
    return batch.move_offsets[i + 1] - batch.move_offsets[i];
  };
  for (std::int64_t i = 0; i < batch.size(); ++i) columns = std::max(columns, moves_of(i));
  barriers.assign(batch.size() * columns, -1e4F);
  policy.resize(barriers.size());
  places.reserve(batch.policy.size());
  double squares = 1e-12;
  for (std::int64_t i = 0; i < batch.size(); ++i) {
    barriers[i * columns] = 0;
    if (moves_of(i) == 0) continue;
    for (std::int64_t place = i * columns; place < (i * columns) + moves_of(i); ++place) {
      barriers[place] = 0;
      policy[place] = batch.policy[places.size()];
      places.push_back(place);
    }
    ++choices;
    advantages[i] = batch.advantages[i];
    squares += advantages[i] * advantages[i];
  }
  const auto scale = static_cast<float>(std::sqrt(choices / squares));
  for (float& advantage : advantages) advantage *= scale;
}

}  // namespace tablier
