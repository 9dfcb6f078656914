#pragma once

#include "engine/actions/planes.hpp"
#include "engine/games/cross/board.hpp"

namespace tablier::cross {

inline constexpr int kPathCells = kFinished + 1;

constexpr int planes_of_board(int seats) { return (2 * seats) - 1; }

/// Each colour's pieces along its own path, from `colour` on. Then each other colour's again,
/// where `colour` would meet them.
inline void draw_board(const SeatPlan& table, const Board& board, Seat colour, PlaneWriter& out) {
  for (int i = 0; i < table.seats; ++i) {
    const Pieces& pieces = board[(colour + i) % table.seats];
    const Plane plane = out.plane();
    for (const int step : pieces.steps) plane.set(step, pieces.count_on(step), kPieces);
  }
  for (Seat other = table.next(colour); other != colour; other = table.next(other)) {
    std::array<int, kPathCells> met{};
    for (const int step : board[other].steps) {
      if (on_ring(step)) ++met[table.step_for(colour, other, step)];
    }
    met[kTipComingHome] = met[kTipGoingOut];
    const Plane plane = out.plane();
    for (int step = kTipGoingOut; step <= kTipComingHome; ++step) {
      if (met[step] > 0) plane.set(step, met[step], kPieces);
    }
  }
}

}  // namespace tablier::cross
