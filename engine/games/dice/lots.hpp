#pragma once

#include <array>
#include <cstdint>

#include "engine/support/bits.hpp"
#include "engine/support/random.hpp"
#include "engine/types.hpp"

namespace tablier::dice {

/// Fair two-sided dice thrown together. An outcome's bits are what the throw is worth.
template <int Count>
struct Lots {
  /// By the number of marked faces that show.
  std::array<std::uint8_t, Count + 1> worth;

  Move sample(Rng& rng) const { return {worth[count(rng.next() & first_bits(Count))]}; }

  /// How many of the 2^Count falls are worth `value`.
  constexpr int ways(int value) const {
    int choices = 1;
    for (int marked = 0; marked <= Count; ++marked) {
      if (worth[marked] == value) return choices;
      choices = choices * (Count - marked) / (marked + 1);
    }
    return 0;
  }

  void outcomes(OutcomeList& out) const {
    for (const std::uint8_t value : worth) {
      out.push({.move = {value}, .probability = ways(value) / static_cast<double>(bit(Count))});
    }
  }
};

inline constexpr Lots<4> kSticks{{5, 1, 2, 3, 4}};
inline constexpr Lots<6> kCowries{{25, 10, 2, 3, 4, 5, 6}};

}  // namespace tablier::dice
