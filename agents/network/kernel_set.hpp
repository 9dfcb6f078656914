#pragma once

#include <span>
#include <string_view>

#include "agents/network/kernels.hpp"
#include "engine/features.hpp"

namespace tablier::kernels {

/// Sums of floats are kept in this many parts, whatever the width of a vector, and folded in
/// halves. So they round alike on every processor.
inline constexpr int kSumParts = 8;

/// `multiply_sparse` takes up to this many positions, and weights in strips of this many outputs.
inline constexpr int kBatch = 4;
inline constexpr int kStrip = 32;
inline constexpr int kMostSparseInputs = 2048;

/// No layer's output is larger, so that none overflows in the next.
inline constexpr float kLargestOutput = 1e18F;

/// What turns a layer's integer products into its outputs: `max(product × unit + bias, least)`.
struct Rescaling {
  float unit;
  const float* bias;
  float least;
};

/// All the arithmetic of inference, for one instruction set. Every set gives the very same numbers.
/// Spans of numbers have a multiple of 16.
struct KernelSet {
  std::string_view name;

  // See kernels.hpp for these three.
  Change* (*list_changes)(const std::uint64_t* now, std::span<std::uint64_t> last, Change* out);
  void (*update)(std::span<Lanes> sums, const Lanes* table, std::span<const Change> changes,
                 Lanes* activations);
  void (*multiply)(std::span<const Lanes> in, const Lanes* weights, std::span<std::int32_t> out);

  /// How many changes `list_changes` would find.
  int (*count_changes)(const std::uint64_t* now, std::span<const std::uint64_t> last);

  /// `multiply` for an even number of strips, each with a row of weights for each input. It reads
  /// no row whose input is 0 in every position. `in` and `out` hold one position after another.
  void (*multiply_sparse)(int positions, std::span<const Lanes> in, const Lanes* strips,
                          std::span<std::int32_t> out);

  void (*rescale)(std::span<const std::int32_t> products, const Rescaling& how, float* out);

  /// The largest number, or 0 if that is larger.
  float (*largest)(std::span<const float> numbers);

  /// The nearest integers to `scale` times the numbers, within ±32767.
  void (*quantise)(std::span<const float> numbers, float scale, Lanes* out);

  /// `out = weights × in + bias`, in floats, with a row of weights for each of any number of
  /// outputs.
  void (*dot_rows)(std::span<const float> in, const float* weights, const float* bias,
                   std::span<float> out);

  /// For each move, `relu(the sum of its rows) · query`. The query has a multiple of 32 numbers.
  void (*score_moves)(std::span<const MoveFeatures> moves, const float* rows,
                      std::span<const float> query, float* logits);
};

/// In plain C++: the definition of what the others compute.
const KernelSet& portable_set();

/// Those that this program has and this processor can run, from the fastest to the portable one.
std::span<const KernelSet> available_sets();

/// The fastest, or the one that the environment's `TABLIER_KERNELS` names.
const KernelSet& chosen_set();

}  // namespace tablier::kernels
