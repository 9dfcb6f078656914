#pragma once

#include <cstdint>

#include "engine/support/random.hpp"
#include "engine/types.hpp"

namespace tablier {

/// A move in a puck game, in the units to which it is rounded.
struct Shot {
  static constexpr int kPerMillimetre = 100;
  static constexpr int kPerDegree = 1000;

  int x;         ///< Where on the near edge the centre starts, from the left.
  int angle;     ///< From straight; positive goes right.
  int distance;  ///< How far it would slide if it hit nothing.

  constexpr Move to_move() const {
    const auto field = [](int value, int index) {
      return static_cast<std::uint64_t>(value + kBias) << (index * kFieldBits);
    };
    return {field(x, 0) | field(angle, 1) | field(distance, 2)};
  }

  static constexpr Shot from_move(Move move) {
    const auto field = [move](int index) {
      return static_cast<int>((move.bits >> (index * kFieldBits)) % (1 << kFieldBits)) - kBias;
    };
    return {.x = field(0), .angle = field(1), .distance = field(2)};
  }

  static constexpr int kFieldBits = 21;
  static constexpr int kBias = 1 << (kFieldBits - 1);
};

/// The legal shots: a box, both corners included.
struct ShotSpace {
  Shot least;
  Shot most;

  constexpr bool contains(const Shot& shot) const {
    return shot.x >= least.x && shot.x <= most.x && shot.angle >= least.angle &&
           shot.angle <= most.angle && shot.distance >= least.distance &&
           shot.distance <= most.distance;
  }

  constexpr Shot uniform(Rng& rng) const {
    const auto between = [&rng](int low, int high) { return low + rng.below(high - low + 1); };
    return {.x = between(least.x, most.x),
            .angle = between(least.angle, most.angle),
            .distance = between(least.distance, most.distance)};
  }
};

/// The outcome of the hand's noise that leaves a shot as it was aimed.
inline constexpr Move kNoNoise{0};

}  // namespace tablier
