#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace tablier {

/// Scrambles 64 bits, one to one (the finaliser of SplitMix64).
constexpr std::uint64_t scramble(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

/// The seed of an independent stream: `derive_seed(seed, game, seat)`.
template <class... Labels>
constexpr std::uint64_t derive_seed(std::uint64_t seed, Labels... labels) {
  ((seed = scramble(scramble(seed) + static_cast<std::uint64_t>(labels) + 0x9e3779b97f4a7c15)),
   ...);
  return seed;
}

/// SplitMix64. Unlike <random>'s distributions it gives the same numbers with every standard
/// library. Stored deals are seeds of this generator, so its output must never change.
class Rng {
 public:
  constexpr explicit Rng(std::uint64_t seed = 0) : state_(seed) {}

  constexpr std::uint64_t next() { return scramble(state_ += 0x9e3779b97f4a7c15); }

  /// Uniform in [0, bound), for a positive bound.
  constexpr int below(int bound) {
    return static_cast<int>(((next() >> 32) * static_cast<std::uint64_t>(bound)) >> 32);
  }

  /// Uniform in (0, 1), so that its logarithm is finite.
  constexpr double uniform() { return (static_cast<double>(next() >> 12) + 0.5) * 0x1p-52; }

  /// A standard normal number.
  double normal();

  /// A standard Gumbel number: adding one to each logit and taking the largest samples a softmax.
  double gumbel();

  template <class Range>
  constexpr void shuffle(Range& range) {
    for (int i = static_cast<int>(std::size(range)) - 1; i > 0; --i) {
      std::swap(range[i], range[below(i + 1)]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace tablier
