#pragma once

#include <array>
#include <cstdint>

#include "engine/support/bits.hpp"

namespace tablier::dominoes {

inline constexpr int kNumbers = 7;
inline constexpr int kTileCount = 28;

/// A set of tiles, one to a bit.
using Tiles = std::uint32_t;
inline constexpr Tiles kAllTiles = first_bits(kTileCount);

/// A tile's two numbers.
struct Halves {
  int high;
  int low;
};

/// Tiles are numbered by their claim to open: by pips and then the higher end, the doubles last.
inline constexpr std::array<Halves, kTileCount> kHalves = [] {
  std::array<Halves, kTileCount> halves{};
  int tile = 0;
  for (int pips = 1; pips < 12; ++pips) {
    for (int high = (pips / 2) + 1; high <= pips && high < kNumbers; ++high) {
      halves[tile++] = {.high = high, .low = pips - high};
    }
  }
  for (int both = 0; both < kNumbers; ++both) halves[tile++] = {.high = both, .low = both};
  return halves;
}();

/// The tiles that bear each number.
inline constexpr std::array<Tiles, kNumbers> kBearing = [] {
  std::array<Tiles, kNumbers> bearing{};
  for (int tile = 0; tile < kTileCount; ++tile) {
    bearing[kHalves[tile].high] |= bit(tile);
    bearing[kHalves[tile].low] |= bit(tile);
  }
  return bearing;
}();

/// The tiles that bear any of a set of numbers.
inline constexpr std::array<Tiles, bit(kNumbers)> kBearingAny = [] {
  std::array<Tiles, bit(kNumbers)> bearing{};
  for (Bits numbers = 0; numbers < bearing.size(); ++numbers) {
    for (const int number : Each(numbers)) bearing[numbers] |= kBearing[number];
  }
  return bearing;
}();

inline constexpr Tiles kDoubles = kAllTiles & ~first_bits(kTileCount - kNumbers);

constexpr int tile_of(int one, int other) {
  return one == other ? kTileCount - kNumbers + one : lowest(kBearing[one] & kBearing[other]);
}

constexpr int other_half(int tile, int number) {
  return kHalves[tile].high + kHalves[tile].low - number;
}

/// The tiles with a better claim to open than `tile`.
constexpr Tiles outranking(int tile) { return kAllTiles & ~first_bits(tile + 1); }

constexpr int pips_in(Tiles tiles) {
  // Plane n holds the tiles whose pips have bit n.
  constexpr std::array<Tiles, 4> kPlanes = [] {
    std::array<Tiles, 4> planes{};
    for (int tile = 0; tile < kTileCount; ++tile) {
      for (const int n : Each(kHalves[tile].high + kHalves[tile].low)) planes[n] |= bit(tile);
    }
    return planes;
  }();
  return count(tiles & kPlanes[0]) + (2 * count(tiles & kPlanes[1])) +
         (4 * count(tiles & kPlanes[2])) + (8 * count(tiles & kPlanes[3]));
}

/// How many of the seven numbers appear among `tiles`.
constexpr int variety(Tiles tiles) {
  int numbers = 0;
#pragma GCC unroll 7
  for (const Tiles bearing : kBearing) numbers += (tiles & bearing) != 0 ? 1 : 0;
  return numbers;
}

}  // namespace tablier::dominoes
