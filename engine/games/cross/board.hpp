#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "engine/support/bits.hpp"
#include "engine/types.hpp"

/// The board of pachisi and chaupar. A piece's place is its step along its own path: 0 the centre,
/// 1-7 down its column, 8-76 round the shared ring, 77-83 up its column again.
namespace tablier::cross {

inline constexpr int kMostSeats = 4;
inline constexpr int kPieces = 4;
inline constexpr int kCentre = 0;
inline constexpr int kTipGoingOut = 8;
inline constexpr int kTipComingHome = 76;
inline constexpr int kFinished = 84;
inline constexpr int kArmCells = 17;
inline constexpr int kRingCells = 4 * kArmCells;

constexpr bool is_travelling(int step) { return step > kCentre && step < kFinished; }
constexpr bool on_ring(int step) { return step >= kTipGoingOut && step <= kTipComingHome; }

/// Whether a step is on the ring and no refuge. The refuges are each tip and the cells four from
/// it.
inline constexpr std::array<bool, kFinished + 1> kOpen = [] {
  std::array<bool, kFinished + 1> open{};
  for (int step = kTipGoingOut; step <= kTipComingHome; ++step) {
    const int past_tip = (step - kTipGoingOut) % kArmCells;
    open[step] = past_tip != 0 && past_tip != 4 && past_tip != kArmCells - 4;
  }
  return open;
}();

constexpr bool is_refuge(int step) { return on_ring(step) && !kOpen[step]; }

/// The steps of one colour's pieces, in ascending order.
struct Pieces {
  std::array<std::uint8_t, kPieces> steps;

  /// The top bit of each byte that holds `step`.
  std::uint32_t lanes_on(int step) const {
    return ~((word() ^ (step * 0x01010101U)) + 0x7f7f7f7fU) & 0x80808080U;
  }
  int count_on(int step) const { return count(lanes_on(step)); }
  bool all_finished() const { return steps[0] == kFinished; }
  /// Whether piece `index` is the first on its step.
  bool leads_stack(int index) const { return index == 0 || steps[index - 1] != steps[index]; }
  std::uint32_t word() const { return std::bit_cast<std::uint32_t>(steps); }

  /// Moves `size` pieces from one step to another. There must be as many.
  void shift(int from, int to, int size) {
    std::array<int, kPieces> next{};
#pragma GCC unroll 4
    for (int i = 0; i < kPieces; ++i) {
      const int moves = static_cast<int>(steps[i] == from) & static_cast<int>(size > 0);
      next[i] = steps[i] + (moves * (to - from));
      size -= moves;
    }
    assign(next);
  }

  /// Takes steps in any order.
  void assign(std::array<int, kPieces> next) {
    const auto order = [&next](int low, int high) {
      const int least = std::min(next[low], next[high]);
      next[high] += next[low] - least;
      next[low] = least;
    };
    order(0, 1);
    order(2, 3);
    order(0, 2);
    order(1, 3);
    order(1, 2);
    steps = {static_cast<std::uint8_t>(next[0]), static_cast<std::uint8_t>(next[1]),
             static_cast<std::uint8_t>(next[2]), static_cast<std::uint8_t>(next[3])};
  }
};

/// Every seat's pieces. Those of absent seats stay on step 0.
using Board = std::array<Pieces, kMostSeats>;

/// Who sits at which arm, and on whose side.
struct SeatPlan {
  int seats;
  Teams teams = kNoTeams;

  int arm(Seat seat) const { return seats == 2 ? 2 * seat : seat; }
  Seat next(Seat seat) const { return seat + 1 == seats ? 0 : seat + 1; }
  bool opposed(Seat one, Seat other) const { return teams[one] != teams[other]; }

  /// The step, from 8 to 75, on which `other` passes the cell of `seat`'s ring step.
  int step_for(Seat other, Seat seat, int step) const {
    const int turned = step + (kArmCells * ((arm(seat) - arm(other)) & 3));
    return turned >= kTipComingHome ? turned - kRingCells : turned;
  }
};

/// A place on a grid whose middle is (0, 0), with y downward and both from -9 to 9.
struct Square {
  int x;
  int y;
};

/// Where a step lies. Arm 0 is at the bottom, and pieces go anticlockwise.
constexpr Square square_of(int arm, int step) {
  if (step == kCentre || step == kFinished) return {0, 0};
  Square square{0, 1 + std::min(step, kFinished - step)};
  if (on_ring(step)) {
    const int past_tip = (step - kTipGoingOut) % kArmCells;
    arm += (step - kTipGoingOut) / kArmCells;
    square = past_tip <= 8 ? Square{1, 10 - past_tip} : Square{past_tip - 7, 1};
    if (past_tip == 0) square = {0, 9};
  }
  for (int turn = 0; turn < arm % 4; ++turn) square = {square.y, -square.x};
  return square;
}

inline void take_census(const SeatPlan& table, const Board& board, Census& census) {
  for (Seat seat = 0; seat < table.seats; ++seat) {
    int on_path = 0;
    for (const int step : board[seat].steps) on_path += step <= kFinished ? 1 : 0;
    census.push(on_path);
  }
}

}  // namespace tablier::cross

#include "compat/names/cross_board.hpp"
