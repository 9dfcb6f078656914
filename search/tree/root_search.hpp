#pragma once

#include "search/tree/action_tree.hpp"
#include "search/tree/batch_search.hpp"
#include "search/tree/halving.hpp"

namespace tablier::tree {

/// One game's part in a `BatchSearch`. It runs from leaf to leaf.
class RootSearch {
 public:
  RootSearch(const GameLayout& layout, const BatchSearchOptions& options);

  /// Pauses at the root, which is the first leaf.
  void start(const SearchRoot& root);
  void write_leaf(std::size_t row, Leaves& out) const;
  /// Returns whether it has paused at another leaf.
  bool resume(const Evaluations& given, std::size_t row);
  void write_result(std::size_t row, BatchSearchResult& out) const;

 private:
  void plant(const ActionTree::Answer& answer);
  /// Returns whether the simulation has ended.
  bool record(const std::optional<Values>& values);
  Values conclude_puct(int chosen, std::span<float> policy) const;

  const GameLayout& layout_;
  BatchSearchOptions options_;
  bool gumbel_;
  ActionTree tree_;
  Halving halving_;
  Rng rng_;
  bool at_root_ = true;
  int done_ = 0;
  Values sums_{};
};

}  // namespace tablier::tree
