#pragma once

#include <array>
#include <cstdint>
#include <span>

/// The integer arithmetic of a quantised network. Each function has a portable version that gives
/// the same numbers as those that are chosen for the processor.
namespace tablier::kernels {

/// Sixteen 16-bit numbers.
struct alignas(32) Lanes {
  static constexpr int kSize = 16;
  std::array<std::int16_t, kSize> at;
  bool operator==(const Lanes&) const = default;
};

/// 1.0 in the first layer's sums, which leaves them a range of ±32, and in its activations.
inline constexpr int kSumOne = 1024;
inline constexpr int kActivationOne = 4096;

/// A feature that has come or gone.
struct Change {
  std::uint16_t feature;
  std::int16_t sign;
  bool operator==(const Change&) const = default;
};

/// Sets of features are compared this many words at a time.
inline constexpr int kWordsAtOnce = 8;

/// Lists, in order, the features in which `now` differs from `last`, makes `last` the same, and
/// returns the end of the list. `last` has a multiple of `kWordsAtOnce` words, and `out` has room
/// for all their bits.
Change* list_changes(const std::uint64_t* now, std::span<std::uint64_t> last, Change* out);

/// Adds or subtracts rows of `table`, each as long as `sums`, and activates the new sums. Sums wrap
/// around, so the order of changes never matters. The number of lanes is even.
void update(std::span<Lanes> sums, const Lanes* table, std::span<const Change> changes,
            Lanes* activations);

/// `out = weights × in`, for a multiple of 16 outputs. The weights come in blocks of 16 outputs. A
/// block has, for each pair of inputs, two lanes that hold the pair's weights for each output.
void multiply(std::span<const Lanes> in, const Lanes* weights, std::span<std::int32_t> out);

namespace portable {
Change* list_changes(const std::uint64_t* now, std::span<std::uint64_t> last, Change* out);
void update(std::span<Lanes> sums, const Lanes* table, std::span<const Change> changes,
            Lanes* activations);
void multiply(std::span<const Lanes> in, const Lanes* weights, std::span<std::int32_t> out);
}  // namespace portable

}  // namespace tablier::kernels
