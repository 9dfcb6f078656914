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
  tree::CompletedValues(root, tree_.selection()).improve(policy_);
  const Values values = root.proven ? root.values : searched_values();
  apply_proofs();
  return {.move = moves_[halving_.winner()],
          .moves = moves_,
          .policy = policy_,
          .values = values,
          .simulations = static_cast<int>(halving_.simulations()),
          .proven = root.proven};
}

void GumbelSearch::apply_proofs() {
  const tree::Node& root = tree_.root();
  float sum = 0;
  for (int i = 0; i < root.size; ++i) {
    const tree::Edge& edge = root.edges()[i];
    const bool worse =
        root.proven ? edge.proven == 0 || edge.mean < root.values[root.actor()] : edge.lost();
    if (worse) policy_[i] = 0;
    sum += policy_[i];
  }
  for (float& share : policy_) share /= sum;
}

Values GumbelSearch::searched_values() const {
  const tree::Node& root = tree_.root();
  Values values{};
  float total = 0;
  for (int i = 0; i < root.size; ++i) {
    const tree::Edge& edge = root.edges()[i];
    if (edge.visits == 0 || edge.lost()) continue;
    const Values mean = edge.proven != 0 ? tree_.child(edge)->values : halving_.mean_through(i);
    for (Seat seat = 0; seat < kMaxSeats; ++seat) values[seat] += policy_[i] * mean[seat];
    total += policy_[i];
  }
  if (total == 0) return root.values;
  for (float& value : values) value /= total;
  return values;
}

}  // namespace tablier
