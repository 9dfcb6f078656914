// New nodes, of each kind.

#include <array>

#include "search/leaves.hpp"
#include "search/tree/tree.hpp"

namespace tablier::tree {

Link Tree::expand(const State& state, Rng& rng) {
  Link link = 0;
  if (state.over()) {
    link = arena_.allocate(0);
    if (link == 0) return 0;
    arena_[link].values = game_.payoff(state);
    arena_[link].proven = true;
  } else if (state.actor() == kChance) {
    link = expand_chance(state, rng);
  } else {
    link = game_.shots() != nullptr ? expand_shots(state, rng) : expand_moves(state, rng);
  }
  if (link != 0) arena_[link].acts = state.acts;
  return link;
}

Link Tree::expand_chance(const State& state, Rng& rng) {
  constexpr int kSamplesKept = 16;
  OutcomeList outcomes;
  game_.chance()->outcomes(state, outcomes);
  const Link link = arena_.allocate(outcomes.empty() ? kSamplesKept : outcomes.size());
  if (link == 0) return 0;
  Node& node = arena_[link];
  node.branching = outcomes.empty() ? Branching::Samples : Branching::Dice;
  node.phase = static_cast<std::uint16_t>(rng.next());
  for (const Outcome& outcome : outcomes) {
    node.add(outcome.move, static_cast<float>(outcome.probability));
  }
  return link;
}

Link Tree::expand_moves(const State& state, Rng& rng) {
  MoveList moves;
  game_.moves(state, moves);
  const Link link = arena_.allocate(moves.size());
  if (link == 0) return 0;
  Node& node = arena_[link];
  if (evaluator_ == nullptr || moves.size() == 1) {
    rng.shuffle(moves);
    for (const Move move : moves) node.add(move, 1);
    return link;
  }
  std::array<float, MoveList::kCapacity> buffer;
  const std::span<float> priors(buffer.data(), moves.size());
  const Values values = evaluator_->values_and_policy(state, moves, priors);
  softmax(priors);
  for (int i = 0; i < moves.size(); ++i) node.add(moves[i], priors[i]);
  if (can_be_judged(game_, state)) node.estimate(values, state.actor());
  return link;
}

Link Tree::expand_shots(const State& state, Rng& rng) {
  // A rule that needs priors gets all its shots at once. UCT widens as it goes.
  constexpr int kShotsAtOnce = 64;
  constexpr int kShotsAtRoot = 2048;
  const bool widens = evaluator_ == nullptr;
  const Link link = arena_.allocate(widens && path_.empty() ? kShotsAtRoot : kShotsAtOnce);
  if (link == 0) return 0;
  Node& node = arena_[link];
  node.branching = Branching::Shots;
  if (widens) return link;
  while (node.size < node.capacity) {
    node.add(game_.shots()->propose(state, rng), 1.0F / kShotsAtOnce);
  }
  node.estimate(evaluator_->values(state), state.actor());
  return link;
}

}  // namespace tablier::tree
