// Deterministic games learn from what a search finds: its values, and the moves that it prefers.

#include <algorithm>

#include "agents/kinds/alphabeta.hpp"
#include "search/tree/gumbel.hpp"
#include "train/selfplay/method.hpp"

namespace tablier {
namespace {

/// A step with searched values. No search has an opinion of the extras, so they come from the end.
/// What follows a random move says nothing of the position before it.
void add_searched(const MethodTools& tools, const State& state, const Values& values,
                  bool certain) {
  Lookahead& step = tools.trajectory.add(state, state.actor(), certain ? 0 : tools.config.lambda);
  std::copy_n(values.begin(), tools.game.seats(), step.estimate.begin());
  step.followed = step.estimate;
  step.extras_carry = 1;
}

class GumbelMethod final : public Method {
 public:
  explicit GumbelMethod(const MethodTools& tools)
      : tools_(tools), network_(tools.network.caching_twin()), search_(tools.game, *network_) {}

  Move choose(const Playthrough& playthrough, bool explore) override {
    const State& state = playthrough.state();
    MoveList moves;
    tools_.game.moves(state, moves);
    // The search plays through a forced move, and so never asks the network about one.
    if (moves.size() == 1) return moves[0];
    const GumbelResult found = search_.search(
        {.state = state, .history = playthrough.history(), .simulations = tools_.config.sims},
        tools_.rng);
    tools_.simulations += found.simulations;
    add_searched(tools_, state, found.values, explore || found.proven);
    if (tools_.rng.uniform() < tools_.config.policy_share) {
      tools_.trajectory.set_policy(found.moves, found.policy, found.move);
    }
    return explore ? moves[tools_.rng.below(moves.size())] : found.move;
  }

 private:
  MethodTools tools_;
  std::unique_ptr<Evaluator> network_;
  GumbelSearch search_;
};

class AlphaBetaMethod final : public Method {
 public:
  explicit AlphaBetaMethod(const MethodTools& tools)
      : tools_(tools),
        search_(make_fitted_alphabeta(tools.game, tools.network.clone(), {.megabytes = 1})) {}

  void begin() override { search_->reset(tools_.rng.next()); }

  Move choose(const Playthrough& playthrough, bool explore) override {
    const State& state = playthrough.state();
    MoveList moves;
    tools_.game.moves(state, moves);
    if (moves.size() == 1) return moves[0];
    const Analysis found = search_->search(Turn(playthrough), {.nodes = tools_.config.nodes}, 1);
    const Candidate& best = found.candidates.front();
    tools_.simulations += found.nodes;
    Values values{};
    values[state.actor()] = best.value;
    values[1 - state.actor()] = 1 - best.value;
    add_searched(tools_, state, values, explore);
    if (tools_.rng.uniform() < tools_.config.policy_share) {
      policy_.clear();
      for (const Move move : moves) policy_.push_back(move == best.move ? 1 : 0);
      tools_.trajectory.set_policy(moves, policy_, best.move);
    }
    return explore ? moves[tools_.rng.below(moves.size())] : best.move;
  }

 private:
  MethodTools tools_;
  std::unique_ptr<Searcher> search_;
  std::vector<float> policy_;
};

}  // namespace

std::unique_ptr<Method> gumbel_method(const MethodTools& tools) {
  return std::make_unique<GumbelMethod>(tools);
}

std::unique_ptr<Method> alphabeta_method(const MethodTools& tools) {
  return std::make_unique<AlphaBetaMethod>(tools);
}

}  // namespace tablier
