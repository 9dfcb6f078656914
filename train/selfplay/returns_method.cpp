// Games with hidden cards learn from the returns of one seat's view: the policy plays, and moves
// that go better than expected become likelier.

#include "search/leaves.hpp"
#include "train/selfplay/method.hpp"

namespace tablier {
namespace {

class ReturnsMethod final : public Method {
 public:
  explicit ReturnsMethod(const MethodTools& tools) : tools_(tools), game_(tools.game) {}

  void begin() override {
    const bool mixed = tools_.rng.uniform() < tools_.config.older_share;
    learner_ = mixed ? tools_.rng.below(game_.seats()) : kNobody;
  }

  void rest(const State& state) override {
    const Seat seat = game_.mover(state);
    if (!learns(seat)) return;
    // The search asks for values here, but nothing has been decided: the step costs no λ.
    tools_.trajectory.add_open(state, seat, 1, tools_.network.forecast(state));
  }

  Move choose(const Playthrough& playthrough, bool explore) override {
    const State& state = playthrough.state();
    const Seat seat = state.actor();
    MoveList moves;
    game_.moves(state, moves);
    policy_.resize(moves.size());
    const Forecast forecast =
        (learns(seat) ? tools_.network : tools_.older).forecast(state, moves, policy_);
    ++tools_.simulations;
    softmax(policy_);
    int index = 0;
    for (double left = tools_.rng.uniform(); index + 1 < moves.size(); ++index) {
      left -= policy_[index];
      if (left < 0) break;
    }
    if (explore) index = tools_.rng.below(moves.size());
    if (learns(seat)) {
      Lookahead& step = tools_.trajectory.add_open(state, seat, tools_.config.lambda, forecast);
      step.usable = !explore;
      tools_.trajectory.set_policy(moves, policy_, moves[index]);
    }
    return moves[index];
  }

 private:
  bool learns(Seat seat) const {
    return learner_ == kNobody || !game_.info().opposed(seat, learner_);
  }

  MethodTools tools_;
  const Game& game_;
  Seat learner_ = kNobody;  ///< Whose opponents are an older network, in a game that has any.
  std::vector<float> policy_;
};

}  // namespace

std::unique_ptr<Method> returns_method(const MethodTools& tools) {
  return std::make_unique<ReturnsMethod>(tools);
}

}  // namespace tablier
