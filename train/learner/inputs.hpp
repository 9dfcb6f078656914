#pragma once

#include <variant>

#include "train/learner/matrix.hpp"

namespace tablier::learning {

/// What a layer read in one batch, as a matrix X with a row for each sample. Its last column is all
/// ones, for the bias.
class Inputs {
 public:
  /// Sparse features, each below `size`.
  Inputs(const Bags& bags, int size) : source_(bags), count_(bags.count), size_(size) {}

  /// Activations, which have a 1 after their `size` numbers.
  Inputs(Rows rows, std::int64_t count, int size) : source_(rows), count_(count), size_(size) {}

  std::int64_t count() const { return count_; }
  int columns() const { return size_ + 1; }

  /// Some of the samples.
  Inputs part(std::int64_t first, std::int64_t count) const;

  /// `out = X × weights`. The weights' rows are as long as their stride, which for sparse features
  /// is `kStrip`.
  void times(Rows weights, Rows out) const;

  /// `out += Xᵀ × deltas`, where `out` is laid out as such weights.
  void add_transposed_times(Rows deltas, Rows out) const;

  /// The same for activations and an `out` of zeros, sooner if the deltas are mostly 0.
  void transposed_times_sparse(Rows deltas, Rows out) const;

 private:
  std::variant<Bags, Rows> source_;
  std::int64_t count_;
  int size_;
};

}  // namespace tablier::learning
