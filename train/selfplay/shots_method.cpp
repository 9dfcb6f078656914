// Puck games learn the value of the resting position, by TD(λ) over searched shots with their
// noise.

#include "search/shots/shot_search.hpp"
#include "train/selfplay/method.hpp"

namespace tablier {
namespace {

class ShotsMethod final : public Method {
 public:
  explicit ShotsMethod(const MethodTools& tools)
      : tools_(tools), search_(make_shot_search(tools.game, tools.network.clone())) {}

  void begin() override { search_->reset(tools_.rng.next()); }

  Move choose(const Playthrough& playthrough, bool explore) override {
    const State& state = playthrough.state();
    Lookahead& step = tools_.trajectory.add_open(state, state.actor(), tools_.config.lambda,
                                                 tools_.network.forecast(state));
    step.usable = !explore;
    if (explore) return plausible_move(tools_.game, state, tools_.rng);
    const Analysis found = search_->search(Turn(playthrough), {.nodes = tools_.config.sims}, 1);
    tools_.simulations += found.nodes;
    return found.candidates.front().move;
  }

 private:
  MethodTools tools_;
  std::unique_ptr<Searcher> search_;
};

}  // namespace

std::unique_ptr<Method> shots_method(const MethodTools& tools) {
  return std::make_unique<ShotsMethod>(tools);
}

}  // namespace tablier
