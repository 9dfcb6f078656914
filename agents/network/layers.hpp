#pragma once

#include <new>
#include <span>
#include <vector>

#include "agents/network/kernel_set.hpp"
#include "agents/network/network.hpp"

/// A network's layers as the kernels take them.
namespace tablier::inference {

using kernels::Lanes;

/// Starts an array on a cache line, so that no row or vector of it takes a line more than it must.
template <class T>
struct OnCacheLines {
  using value_type = T;
  static constexpr std::align_val_t kLine{64};

  OnCacheLines() = default;
  template <class Other>
  explicit OnCacheLines(const OnCacheLines<Other>& /*other*/) {}

  T* allocate(std::size_t size) { return static_cast<T*>(operator new(size * sizeof(T), kLine)); }
  void deallocate(T* items, std::size_t /*size*/) { operator delete(items, kLine); }
  bool operator==(const OnCacheLines&) const = default;
};

template <class T>
using Aligned = std::vector<T, OnCacheLines<T>>;

/// The first layer's rows or bias, in 16 bits.
Aligned<Lanes> first_layer_lanes(std::span<const float> numbers);

/// A later layer's weights in 16 bits, for inputs from 0 to `kernels::kActivationOne`.
struct IntegerWeights {
  enum class Order : std::uint8_t {
    Blocks,  ///< For `multiply`.
    Strips   ///< For `multiply_sparse`.
  };

  /// From a row of `inputs` numbers for each output.
  IntegerWeights(std::span<const float> numbers, std::size_t inputs, Order arranged);

  Order order;
  std::size_t outputs;  ///< With those of weight 0 that fill the last two strips.
  Aligned<Lanes> lanes;
  float unit;  ///< What 1 in a product stands for, if the largest input stands for 1.
};

/// The first layer, updated from the last position that it saw instead of summed again. Integer
/// sums are exact, so the answer never depends on that position.
///
/// When positions come in no order, it also keeps the sums of the features that most of them have.
/// That typical position is nearer to each than they are to one another.
class Accumulator {
 public:
  /// The rows must outlive it.
  Accumulator(const Aligned<Lanes>& rows, const Aligned<Lanes>& bias, int words);

  /// Writes the activations of a position, whose unused words are 0.
  void activate(const FeatureBits& features, Lanes* activations) {
    const int typical_saving = far_ ? start_from_nearer(features, activations) : 0;
    far_ = move(last_, features.data(), activations) + typical_saving > many_;
  }

 private:
  struct Sums {
    Aligned<Bits> features;
    Aligned<Lanes> lanes;
  };

  /// Returns how many features changed.
  int move(Sums& sums, const Bits* features, Lanes* activations) {
    const std::span changes(changes_.data(),
                            kernels_->list_changes(features, sums.features, changes_.data()));
    kernels_->update(sums.lanes, rows_, changes, activations);
    return static_cast<int>(changes.size());
  }

  /// Returns how many changes that saves.
  int start_from_nearer(const FeatureBits& features, Lanes* scratch);
  void revise_typical(const FeatureBits& features, Lanes* scratch);

  const kernels::KernelSet* kernels_ = &kernels::chosen_set();
  const Lanes* rows_;
  Sums last_;
  Sums typical_;
  std::vector<Bits> doubted_;  ///< Where `typical_` was outvoted when it was last revised.
  std::vector<kernels::Change> changes_;
  int many_;  ///< So many changes are worth the cost of looking for a better start.
  unsigned far_positions_ = 0;
  bool far_ = false;
};

}  // namespace tablier::inference
