#pragma once

#include "search/tree/action_tree.hpp"
#include "search/tree/batch_search.hpp"
#include "search/tree/halving.hpp"

namespace tablier::tree {

/// One game's part in a `BatchSearch`. It runs from leaf to leaf.
class RootSearch {
 public:
  RootSearch(const GameLayout& layout, const BatchSearchOptions& options);

  /// Starts from an empty tree, and pauses at the root, which is the first leaf.
  void start(const SearchRoot& root);
  /// The same, but if `moves` lead there from the last root, it keeps their subtree and runs to the
  /// next leaf, if any. The result then has no `value`, as kept edges hold only the mover's.
  void advance(std::span<const Move> moves, const SearchRoot& root);

  /// Whether it waits at a leaf. If not, it has a result.
  bool paused() const { return paused_; }
  void write_leaf(std::size_t row, Leaves& out) const;
  void resume(const Evaluations& given, std::size_t row);
  void write_result(std::size_t row, BatchSearchResult& out) const;

 private:
  void plan();
  /// Simulates until the next leaf or the end.
  void run();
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
  bool paused_ = false;
  int done_ = 0;
  Values sums_{};
};

}  // namespace tablier::tree
