#include "engine/games/common/board_layout.hpp"

namespace tablier {

BoardLayout::BoardLayout(const Game& game, const PointGrid& grid, const Options& options)
    : GameLayout(game, {.actions = ((count(grid.points) + options.blocks) * count(grid.points)) +
                                   (options.stops ? 1 : 0),
                        .stops = options.stops,
                        .planes = options.planes,
                        .grid = {grid.rows, grid.columns}}),
      grid_(grid),
      size_(count(grid.points)) {
  std::array<Bits, 2> taken{};
  for (const int point : Each(grid.points)) {
    taken.at(grid.cells[point] / 64) |= bit(grid.cells[point] % 64);
  }
  for (const int point : Each(grid.points)) {
    const int cell = grid.cells[point];
    numbers_[point] =
        count(taken[0] & first_bits(cell)) + count(taken[1] & first_bits(std::max(cell - 64, 0)));
    points_[numbers_[point]] = point;
  }
}

int BoardLayout::cell_image(int cell, int symmetry, Seat /*seat*/) const {
  for (const int point : Each(grid_.points)) {
    if (grid_.cells[point] == cell) return grid_.cells[point_image(point, symmetry)];
  }
  return cell;
}

Action BoardLayout::action_image(Action action, int symmetry, Seat /*seat*/) const {
  const bool is_stop = action >= actions() - (actions() % size_);
  if (is_stop) return action;
  const auto [from, to] = hop_of(action);
  if (from == kNowhere) return in_block((action / size_) - size_, point_image(to, symmetry));
  return hop(point_image(from, symmetry), point_image(to, symmetry));
}

}  // namespace tablier
