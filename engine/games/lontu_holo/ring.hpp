#pragma once

#include <algorithm>
#include <array>

#include "engine/support/bits.hpp"

namespace tablier::lontu_holo {

inline constexpr int kHoles = 6;
/// The seeds that a last seed must make, and that then go to the enemy.
inline constexpr int kBatch = 4;

/// One side's holes, a byte each, the first in the lowest.
using Ring = std::uint64_t;
inline constexpr Ring kOneInEach = 0x010101010101;

constexpr int seeds_in(Ring ring, int hole) { return static_cast<int>((ring >> (8 * hole)) % 256); }
constexpr int total(Ring ring) { return seeds_in(ring * kOneInEach, kHoles - 1); }
constexpr Ring heap(int hole, int seeds) { return static_cast<Ring>(seeds) << (8 * hole); }

/// With each hole's seeds moved on by `holes`, from 0 to 6.
constexpr Ring turned(Ring ring, int holes) {
  return ((ring << (8 * holes)) | (ring >> (8 * (kHoles - holes)))) & first_bits(8 * kHoles);
}

/// The turn that makes a ring the least number, which is the same ring for all its rotations.
constexpr int least_turn(Ring ring) {
  Bits least = ring << 3;
  for (int holes = 1; holes < kHoles; ++holes) {
    least = std::min(least, (turned(ring, holes) << 3) | holes);
  }
  return static_cast<int>(least % 8);
}

/// A ring after a sowing, without the batch if it made one.
struct Sown {
  Ring ring;
  bool gives;
};

/// What a sowing adds to a ring, by its seeds and its hole; and in the top byte, its last hole.
inline constexpr auto kSowings = [] {
  std::array<std::array<Ring, kHoles>, 49> sowings{};
  for (int hole = 0; hole < kHoles; ++hole) {
    Ring added = 0;
    for (int seeds = 1; seeds < 49; ++seeds) {
      added += heap((hole + seeds) % kHoles, 1);
      sowings[seeds][hole] = added | heap(7, (hole + seeds) % kHoles);
    }
  }
  return sowings;
}();

/// For a hole that is not empty.
constexpr Sown sow(Ring ring, int hole) {
  const Ring sowing = kSowings[seeds_in(ring, hole)][hole];
  const Ring after = (ring & ~heap(hole, 255)) + (sowing & first_bits(8 * kHoles));
  const int last = seeds_in(sowing, 7);
  const bool gives = seeds_in(after, last) == kBatch;
  return {.ring = gives ? after - heap(last, kBatch) : after, .gives = gives};
}

/// A ring's holes that hold seeds, and those of them whose sowing makes a batch.
struct Holes {
  Bits filled = 0;
  Bits giving = 0;
};

constexpr Holes holes_of(Ring ring) {
  Holes holes;
  for (int hole = 0; hole < kHoles; ++hole) {
    const Bits filled = seeds_in(ring, hole) != 0 ? bit(hole) : 0;
    holes.filled |= filled;
    holes.giving |= sow(ring, hole).gives ? filled : 0;
  }
  return holes;
}

}  // namespace tablier::lontu_holo
