#pragma once

#include <memory>
#include <optional>

#include "search/evaluator.hpp"
#include "search/searcher.hpp"
#include "search/tree/gumbel.hpp"

// The searchers that grow a tree, in any game. They count simulations as nodes, and keep their tree
// from move to move where nothing is hidden.

namespace tablier {

struct MctsOptions {
  float exploration = 0.7F;
  int megabytes = 256;
};

/// UCT over random playouts.
std::unique_ptr<Searcher> make_mcts(const Game& game, const MctsOptions& options = {});

struct PuctOptions {
  /// By default 0.8, or 0.3 under chance.
  std::optional<float> exploration{};
  float noise = 0;  ///< The share of the root's priors that is drawn at random.
  int megabytes = 256;
};

/// AlphaZero's search.
std::unique_ptr<Searcher> make_puct(const Game& game, std::unique_ptr<Evaluator> evaluator,
                                    const PuctOptions& options = {});

/// Gumbel AlphaZero's search; see `GumbelRequest` for `noise`. It considers more moves than the
/// options say if it has simulations to spare.
std::unique_ptr<Searcher> make_gumbel(const Game& game, std::unique_ptr<Evaluator> evaluator,
                                      const GumbelOptions& options = {}, float noise = 0);

}  // namespace tablier
