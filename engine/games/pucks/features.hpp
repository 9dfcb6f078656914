#pragma once

#include <algorithm>

#include "engine/games/pucks/shot_rules.hpp"

// The parts that the three games' feature sets share.

namespace tablier::pucks {

/// Who has how many discs and points, and who started.
inline void write_counts(const ShotRules& table, const Position& position, Seat seat,
                         PositionWriter& out) {
  for (const Seat side : {seat, 1 - seat}) {
    out.one_hot(position.left[side], 10);
    out.one_hot(count(position.discs_of(side)), 8);
    out.one_hot(std::max(table.target() - position.score[side], 0), 13);
  }
  out.flag(position.first == seat);
}

/// A lead of up to `most` either way, with no feature active at a tie.
inline void write_lead(int lead, int most, PositionWriter& out) {
  out.thermometer(lead, most);
  out.thermometer(-lead, most);
}

/// Whether a disc nearer the hand covers this one from a straight shot.
inline bool guarded(const Board& board, const Position& position, int disc) {
  const Spot spot = position.spots[disc];
  bool covered = false;
  for (int other = 0; other < position.discs; ++other) {
    covered |= position.spots[other].y < spot.y &&
               std::abs(position.spots[other].x - spot.x) < board.diameter;
  }
  return covered;
}

/// Each seat's discs on a grid of 8 rows, which `row(y)` gives: by lane, and by whether guarded.
template <class Row>
void write_grid(const Board& board, const Position& position, Seat seat, const Row& row,
                PositionWriter& out) {
  std::array<Bits, 2> cells{};
  std::array<Bits, 2> cover{};
  for (int disc = 0; disc < position.discs; ++disc) {
    const auto [x, y] = position.spots[disc];
    const int side = position.owners[disc] == seat ? 0 : 1;
    cells[side] |= bit((row(y) * 8) + (x * 8 / (board.width + 1)));
    cover[side] |= bit((row(y) * 2) + (guarded(board, position, disc) ? 1 : 0));
  }
  for (const int side : {0, 1}) {
    out.flags(cells[side], 64);
    out.flags(cover[side], 16);
  }
}

/// The final margin, as a target beside the value.
inline std::array<float, 1> margin_of(int lead, int most) {
  return {std::clamp(0.5F + (0.5F * static_cast<float>(lead) / most), 0.0F, 1.0F)};
}

}  // namespace tablier::pucks
