#pragma once

#include <array>
#include <optional>

#include "engine/support/bits.hpp"
#include "engine/support/random.hpp"
#include "engine/types.hpp"

/// What the games with hidden cards or tiles share. Here a card or a tile is one bit of a set.
namespace tablier::hidden {

/// The viewer of a whole position.
inline constexpr int kEveryone = -1;

/// One card that a seat holds face down, and all that it could be.
struct Slot {
  Bits allowed;
  Seat seat;
};
using Slots = FixedList<Slot, 54>;

using Hands = std::array<Bits, kMaxSeats>;

/// Gives each slot a card of its own from `pool`, and fails only if that can't be done. Every way
/// is equally likely when any two slots are nested or disjoint, and nearly so otherwise.
/// It may reorder the slots.
std::optional<Hands> fill(Slots& slots, Bits pool, Rng& rng);

inline int pick(Bits pool, Rng& rng) { return nth(pool, rng.below(count(pool))); }

inline Bits pick_several(Bits pool, int wanted, Rng& rng) {
  Bits picked = 0;
  for (int i = 0; i < wanted; ++i) picked |= bit(pick(pool & ~picked, rng));
  return picked;
}

}  // namespace tablier::hidden
