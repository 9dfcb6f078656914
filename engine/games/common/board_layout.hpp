#pragma once

#include <array>

#include "engine/actions/layout.hpp"

namespace tablier {

/// Where the points of a board lie on a grid. A point is the game's own index, below 64.
struct PointGrid {
  int rows;
  int columns;
  Bits points;
  std::array<int, 64> cells{};  ///< By point; each is below 128.
};

/// The layout of a game whose pieces go from point to point. Points are numbered in the order of
/// their cells. The actions are each pair of them, then blocks of one for each, then any stop.
class BoardLayout : public GameLayout {
 public:
  int cell_image(int cell, int symmetry, Seat seat) const final;
  Action action_image(Action action, int symmetry, Seat seat) const final;

 protected:
  struct Options {
    int planes;
    int blocks = 0;
    bool stops = false;
  };

  /// An action read back. One of a block has only `to`.
  struct Hop {
    int from;
    int to;
  };
  static constexpr int kNowhere = -1;

  BoardLayout(const Game& game, const PointGrid& grid, const Options& options);

  virtual int point_image(int point, int /*symmetry*/) const { return point; }

  Action hop(int from, int to) const { return (numbers_[from] * size_) + numbers_[to]; }
  Action in_block(int block, int point) const {
    return ((size_ + block) * size_) + numbers_[point];
  }
  Hop hop_of(Action action) const {
    return {.from = action < size_ * size_ ? points_[action / size_] : kNowhere,
            .to = points_[action % size_]};
  }

  /// A plane that is 1 on these points.
  void mark(PlaneWriter& out, Bits points) const {
    const Plane plane = out.plane();
    for (const int point : Each(points)) plane.set(grid_.cells[point]);
  }

 private:
  PointGrid grid_;
  int size_;
  std::array<int, 64> numbers_{};  ///< By point,
  std::array<int, 64> points_{};   ///< and back.
};

}  // namespace tablier
