#pragma once

#include <span>

#include "engine/support/bits.hpp"

namespace tablier::exact {

inline constexpr int kStripWords = 8;
inline constexpr int kStripBits = 64 * kStripWords;

/// One bit from each of 512 rows of a matrix. The compiler makes what vector code it can of it.
struct alignas(64) Strip {
  Bits words __attribute__((vector_size(8 * kStripWords)));
};

/// Turns up to 512 rows of `width` words into `64 * width` columns. Missing rows count as zeros.
inline void transpose(const Bits* rows, int height, std::size_t width, std::span<Strip> columns) {
  for (std::size_t word = 0; word < width; ++word) {
    const std::span<Strip> tile = columns.subspan(64 * word, 64);
    Bits any = 0;
    for (Strip& strip : tile) strip = Strip{};
    for (int row = 0; row < height; ++row) {
      any |= tile[row % 64].words[row / 64] = rows[(row * width) + word];
    }
    // Exchanges the off-diagonal quarters of ever smaller squares, in eight squares at once.
    Bits mask = 0xffffffff;
    for (int half = 32; half > 0 && any != 0; half /= 2, mask ^= mask << half) {
      for (int row = 0; row < 64; row = (row + half + 1) & ~half) {
        const Strip moved{((tile[row].words >> half) ^ tile[row + half].words) & mask};
        tile[row].words ^= moved.words << half;
        tile[row + half].words ^= moved.words;
      }
    }
  }
}

}  // namespace tablier::exact
