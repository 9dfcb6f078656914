#pragma once

#include <array>

#include "engine/support/bits.hpp"

namespace tablier::fidchell {

// A square is 8 * row + file, from `a1`. The eighth file and row are a margin that stops shifts.
inline constexpr Bits kAllSquares = 0x007f7f7f7f7f7f7f;
inline constexpr Bits kInner = 0x00003e3e3e3e3e00;
inline constexpr Bits kEdge = kAllSquares ^ kInner;
inline constexpr int kSquareBits = 55;

/// East, north, west and south.
inline constexpr std::array<int, 4> kDirections{1, 8, -1, -8};

constexpr Bits shifted(Bits set, int step) { return step > 0 ? set << step : set >> -step; }

constexpr Bits around(Bits set) {
  return ((set << 1) | (set << 8) | (set >> 1) | (set >> 8)) & kAllSquares;
}

/// The free squares that `pieces` reach in one direction. No two pieces reach the same one.
constexpr Bits slides(Bits pieces, Bits free, int step) {
  Bits reached = shifted(pieces, step) & free;
  reached |= shifted(reached, step) & free;
  const Bits two_free = free & shifted(free, step);
  reached |= shifted(reached, 2 * step) & two_free;
  return reached | (shifted(reached, 2 * step) & two_free);
}

/// The same in each of `kDirections`.
constexpr std::array<Bits, 4> rays(Bits pieces, Bits free) {
  return {slides(pieces, free, 1), slides(pieces, free, 8), slides(pieces, free, -1),
          slides(pieces, free, -8)};
}

constexpr Bits reach(Bits pieces, Bits free) {
  const std::array<Bits, 4> each = rays(pieces, free);
  return each[0] | each[1] | each[2] | each[3];
}

/// Those of `prey` that stand between one of `arrivals` and one of `anvils`.
constexpr Bits pincered(Bits arrivals, Bits anvils, Bits prey) {
  return prey & (((arrivals << 1) & (anvils >> 1)) | ((arrivals >> 1) & (anvils << 1)) |
                 ((arrivals << 8) & (anvils >> 8)) | ((arrivals >> 8) & (anvils << 8)));
}

/// The free squares from which a straight run leads to the edge, for each way of running.
constexpr std::array<Bits, 4> lanes_out(Bits free) {
  constexpr Bits kFirstFile = 0x0001010101010101;
  constexpr Bits kFirstRow = 0x7f;
  const auto lanes = [free](Bits side, int inward) {
    return (side & free) | slides(side & free, free, inward);
  };
  return {lanes(kFirstFile << 6, -1), lanes(kFirstRow << 48, -8), lanes(kFirstFile, 1),
          lanes(kFirstRow, 8)};
}

/// Where the king may go, and what that would threaten.
struct Escapes {
  Bits reach;    ///< Its moves.
  Bits exits;    ///< Those that win.
  Bits threats;  ///< The inner ones that leave it a run to the edge.
  Bits forks;    ///< Those that leave it two runs, of which one block stops only one.
};

constexpr Escapes escapes_of(Bits king, Bits free) {
  const Bits moves = reach(king, free);
  const auto [east, north, west, south] = lanes_out(free | king);
  const Bits twice = (east & west) | (north & south) | ((east | west) & (north | south));
  return {.reach = moves,
          .exits = moves & kEdge,
          .threats = moves & kInner & (east | north | west | south),
          .forks = moves & kInner & twice};
}

/// Mirrored across, up and in the diagonal, by the three bits of `symmetry`.
constexpr int square_image(int square, int symmetry) {
  const int file = (symmetry & 1) != 0 ? 6 - (square % 8) : square % 8;
  const int row = (symmetry & 2) != 0 ? 6 - (square / 8) : square / 8;
  return (symmetry & 4) != 0 ? (8 * file) + row : (8 * row) + file;
}

}  // namespace tablier::fidchell
