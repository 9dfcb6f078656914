#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "engine/actions/batch.hpp"

// Tree search in many games at once, with a network of the caller's. All arrays are flat, row after
// row, and each row of values counts the seats from the one that acts, as observations do.

namespace tablier {

namespace tree {
class RootSearch;
}

/// Positions to evaluate, as their movers see them: at most one for each game.
struct Leaves {
  std::size_t size = 0;
  std::vector<float> observations{};
  std::vector<std::uint8_t> masks{};
};

struct Evaluations {
  std::vector<float> logits;  ///< One for each action. Those of illegal actions are not read.
  std::vector<float> values;  ///< One for each seat, from 0 to 1.
};

using BatchEvaluator = std::function<Evaluations(Leaves)>;

enum class SearchKind : std::uint8_t { Gumbel, Puct };

struct BatchSearchOptions {
  static constexpr int kMostSimulations = 1'000'000;

  SearchKind kind = SearchKind::Gumbel;
  int simulations = 32;  ///< With none, the network's policy decides.
  /// From 0 to 1: the scale of the Gumbel noise, or the share of PUCT's priors that is random.
  float noise = 0;
  int considered = 16;  ///< The most actions of a root that Gumbel search tries.

  bool operator==(const BatchSearchOptions&) const = default;
};

/// Where one search starts. What it finds depends on this and the evaluator, not on other roots.
struct SearchRoot {
  State state;        ///< A seat acts, and only its view is used.
  History history;    ///< Ends with `state`.
  ActionPath path{};  ///< The actions so far of the move that is being made.
  std::uint64_t seed = 1;
};

std::vector<SearchRoot> roots_of(const GameBatch& batch, std::uint64_t seed);

/// A row for each root.
struct BatchSearchResult {
  std::vector<Action> action;
  std::vector<float> policy;  ///< Gumbel search's improved policy, or PUCT's shares of the visits.
  std::vector<float> value;
  std::vector<std::int32_t> visits;  ///< They stop short of the simulations once a root is proven.
};

/// It keeps its memory from search to search, and nothing else. One thread at a time may use it.
class BatchSearch {
 public:
  static constexpr std::size_t kMostRoots = 1 << 16;

  /// Refuses a game without numbered actions, and options out of range.
  explicit BatchSearch(GamePtr game, const BatchSearchOptions& options = {});
  ~BatchSearch();

  const BatchSearchOptions& options() const { return options_; }
  const GameLayout& layout() const { return *layout_; }

  /// Refuses evaluations of the wrong size, NaNs and values out of range. What `evaluate` throws
  /// passes through, and the next search is none the worse for it.
  BatchSearchResult search(std::span<const SearchRoot> roots, const BatchEvaluator& evaluate);

  /// The same for searches that have been started elsewhere, with this layout. For `model_player`.
  BatchSearchResult finish(std::span<tree::RootSearch* const> searches,
                           const BatchEvaluator& evaluate) const;

 private:
  GamePtr game_;
  std::unique_ptr<const GameLayout> layout_;
  BatchSearchOptions options_;
  std::vector<std::unique_ptr<tree::RootSearch>> searches_;
};

}  // namespace tablier
