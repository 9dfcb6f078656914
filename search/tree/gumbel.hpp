#pragma once

#include <optional>
#include <span>
#include <vector>

#include "search/tree/halving.hpp"

namespace tablier {

struct GumbelOptions {
  int considered = 16;  ///< The most moves of the root that get a simulation.
  /// How far values outweigh priors. By default 0.1 on values stretched to 0..1 at each node;
  /// under chance, 0.5 on the game's own range, so that luck is not mistaken for knowledge.
  std::optional<float> value_scale{};
  int megabytes = 256;

  tree::Selection selection(const Game& game) const;
};

/// One search, as self-play asks for it.
struct GumbelRequest {
  const State& state;      ///< A seat acts. Of a whole state, only that seat's view is used.
  const History& history;  ///< Ends with `state`.
  int simulations = 32;
  float noise = 1;  ///< 1 samples the improved policy; 0 plays the best move.
};

/// What a Gumbel search has found. Its spans last until the next search.
struct GumbelResult {
  Move move{};
  std::span<const Move> moves;    ///< In the order of `Game::moves`.
  std::span<const float> policy;  ///< The improved policy over `moves`: the training target.
  /// Each seat's value: that of the moves searched, weighted by `policy`, or exact if `proven`.
  Values values{};
  int simulations = 0;  ///< Fewer than asked for once the root is proven.
  bool proven = false;
};

/// Gumbel AlphaZero's search, for self-play. Each search starts from an empty tree, so it depends
/// only on its arguments, and none allocates. The game and the evaluator must outlive it.
class GumbelSearch {
 public:
  GumbelSearch(const Game& game, Evaluator& evaluator, const GumbelOptions& options = {});

  GumbelResult search(const GumbelRequest& request, Rng& rng);

 private:
  const Game& game_;
  int considered_;
  tree::Tree tree_;
  tree::Halving halving_;
  std::vector<Move> moves_;
  std::vector<float> policy_;
};

}  // namespace tablier
