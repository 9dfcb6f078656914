#include "search/tree/gumbel.hpp"

#include <algorithm>

namespace tablier {

tree::Selection GumbelOptions::selection(const Game& game) const {
  const bool certain = game.chance() == nullptr;
  return {.rule = tree::Rule::Gumbel,
          .exploration = tree::usual_exploration(game.info().kind),
          .value_scale = value_scale.value_or(certain ? 0.1F : 0.5F),
          .stretch = certain};
}

GumbelSearch::GumbelSearch(const Game& game, Evaluator& evaluator, const GumbelOptions& options)
    : game_(game),
      considered_(options.considered),
      tree_(game, {.selection = options.selection(game),
                   .evaluator = &evaluator,
                   .megabytes = options.megabytes}),
      halving_(tree_) {
  moves_.reserve(MoveList::kCapacity);
  policy_.reserve(MoveList::kCapacity);
}

GumbelResult GumbelSearch::search(const GumbelRequest& request, Rng& rng) {
  tree_.plant(game_.view(request.state, request.state.actor()), request.history, rng);
  const tree::Node& root = tree_.root();
  Budget unlimited({}, nullptr);
  halving_.start(request.noise, rng);
  halving_.run(std::max(request.simulations, 1), considered_, unlimited, rng);

  moves_.clear();
  for (const tree::Edge& edge : root.edges()) moves_.push_back(edge.move);
  policy_.resize(root.size);
  const Values values = halving_.conclude(policy_);
  return {.move = moves_[halving_.winner()],
          .moves = moves_,
          .policy = policy_,
          .values = values,
          .simulations = static_cast<int>(halving_.simulations()),
          .proven = root.proven};
}

}  // namespace tablier
