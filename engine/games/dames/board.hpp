#pragma once

#include <array>
#include <bit>

#include "engine/support/bits.hpp"
#include "engine/types.hpp"

namespace tablier::dames {

/// A set of squares. A bit is left unused after every ten, so that a diagonal step is a shift by 5
/// or 6 on every row, and a step off the side lands on no square.
using Squares = Bits;

inline constexpr int kSquareCount = 50;
inline constexpr int kIndexCount = 54;

/// The bit of a square's number, from 1 to 50, and back.
constexpr int index_of(int number) { return number - 1 + ((number - 1) / 10); }
constexpr int number_of(int index) { return index + 1 - (index / 11); }

/// Rows count from Black's side and columns from White's left, both from 0.
constexpr int row_of(int index) { return (number_of(index) - 1) / 5; }
constexpr int column_of(int index) {
  return (2 * ((number_of(index) - 1) % 5)) + 1 - (row_of(index) % 2);
}

/// The squares whose row and column pass a test.
template <class Test>
constexpr Squares squares_where(const Test& test) {
  Squares squares = 0;
  for (int number = 1; number <= kSquareCount; ++number) {
    const int index = index_of(number);
    if (test(row_of(index), column_of(index))) squares |= bit(index);
  }
  return squares;
}

constexpr Squares rows(int first, int last) {
  return squares_where([=](int row, int /*column*/) { return row >= first && row <= last; });
}

inline constexpr Squares kAllSquares = rows(0, 9);
inline constexpr std::array<Squares, 2> kCrowningRows{rows(0, 0), rows(9, 9)};

/// The diagonals, as steps between indices. White's men go the negative ways.
inline constexpr std::array<int, 4> kDirections{-6, -5, 5, 6};

/// Each square's neighbour in a direction. The result may hold bits that are no squares.
constexpr Squares shift(Squares set, int direction) { return std::rotl(set, direction); }

constexpr Squares neighbours(Squares set) {
  const Squares pair = set | (set << 1);
  return (pair << 5) | (pair >> 6);
}

/// The board as the other side sees it: square 1 becomes 50.
constexpr Squares turned(Squares set) {
  set = __builtin_bswap64(set);
  set = ((set >> 4) & 0x0f0f0f0f0f0f0f0f) | ((set & 0x0f0f0f0f0f0f0f0f) << 4);
  set = ((set >> 2) & 0x3333333333333333) | ((set & 0x3333333333333333) << 2);
  set = ((set >> 1) & 0x5555555555555555) | ((set & 0x5555555555555555) << 1);
  return set >> (64 - kIndexCount);
}

/// The squares from which a short jump in `direction` takes one of `prey`.
constexpr Squares jump_starts(Squares prey, Squares empty, int direction) {
  return shift(prey & shift(empty, -direction), -direction);
}

constexpr Squares jump_starts(Squares prey, Squares empty) {
  return jump_starts(prey, empty, -6) | jump_starts(prey, empty, -5) | jump_starts(prey, empty, 5) |
         jump_starts(prey, empty, 6);
}

/// From each square to the edge, in the order of `kDirections`.
inline constexpr auto kRays = [] {
  std::array<std::array<Squares, 4>, kIndexCount> rays{};
  for (const int index : Each(kAllSquares)) {
    for (int way = 0; way < 4; ++way) {
      for (Squares next = bit(index); next != 0; rays[index][way] |= next) {
        next = shift(next, kDirections[way]) & kAllSquares;
      }
    }
  }
  return rays;
}();

/// What a king sees along one diagonal.
struct Sight {
  Squares open;     ///< The empty squares up to the first piece.
  Squares blocker;  ///< That piece, if there is one.
};

constexpr Sight look(int index, int direction, Squares empty) {
  const Squares ray = kRays[index][direction < 0 ? direction + 6 : direction - 3];
  const Squares pieces = ray & ~empty;
  if (direction > 0) return {.open = ray & ~pieces & (pieces - 1), .blocker = pieces & -pieces};
  const Squares edge = bit(highest((pieces << 1) | 1));
  return {.open = ray & -edge, .blocker = edge >> 1};
}

/// Where a king can go without capturing.
constexpr Squares king_reach(int index, Squares empty) {
  return look(index, -6, empty).open | look(index, -5, empty).open | look(index, 5, empty).open |
         look(index, 6, empty).open;
}

constexpr bool king_can_take(int index, Squares prey, Squares empty) {
  const auto landing = [&](int direction) {
    return shift(look(index, direction, empty).blocker & prey, direction);
  };
  return ((landing(-6) | landing(-5) | landing(5) | landing(6)) & empty) != 0;
}

/// The sides change places at each move, so that the rules never index by seat.
struct Position {
  Squares own;  ///< The men and kings of the side to move.
  Squares enemy;
  Squares kings;  ///< Of both sides.
  Seat turn;
  int quiet;     ///< Plies since a man moved or a piece was taken.
  int standoff;  ///< Plies with no capture since both sides have had a king.

  Squares pieces(Seat seat) const { return seat == turn ? own : enemy; }
  Squares empty() const { return kAllSquares ^ own ^ enemy; }
};

/// A move, by indices. A capture may end where it began.
struct Step {
  int from;
  int to;
  Squares taken;

  // No piece on an edge can be taken, so the lowest bits of `taken` are free.
  constexpr Move to_move() const { return {static_cast<Bits>(from + (to << 8)) | (taken << 10)}; }
  static constexpr Step from_move(Move move) {
    return {.from = static_cast<int>(move.bits & 0xff),
            .to = static_cast<int>((move.bits >> 8) & 0xff),
            .taken = (move.bits >> 16) << 6};
  }
};

}  // namespace tablier::dames
