// Dice games learn by TD(λ) on the positions after a move, before the next throw.

#include <algorithm>
#include <optional>

#include "search/leaves.hpp"
#include "train/selfplay/method.hpp"

namespace tablier {
namespace {

class TdMethod final : public Method {
 public:
  explicit TdMethod(const MethodTools& tools) : tools_(tools), game_(tools.game) {}

  void begin() override { before_throw_.reset(); }
  void rest(const State& state) override { before_throw_ = state; }

  Move choose(const Playthrough& playthrough, bool explore) override {
    const State& state = playthrough.state();
    const SelfPlayConfig& config = tools_.config;
    const bool teaches = before_throw_ && tools_.rng.uniform() < config.policy_share;
    const int best = weigh_moves(state, teaches || explore);
    const bool with_policy = teaches && moves_.size() > 1;
    int played = explore ? tools_.rng.below(moves_.size()) : best;
    if (with_policy) {
      for (float& value : values_) value /= static_cast<float>(config.temperature);
      softmax(values_);
      if (!explore && config.soft_moves > 0 && tools_.rng.uniform() < config.soft_moves) {
        played = sample_index(values_, tools_.rng);
      }
    }
    const Move move = moves_[played];
    // A decision with no throw before it, such as a cube's, is played but not learned.
    if (!before_throw_) return move;

    const State& seen = with_policy ? state : *before_throw_;
    Lookahead& step = tools_.trajectory.add(seen, game_.mover(seen), config.lambda);
    if (with_policy) tools_.trajectory.set_policy(moves_, values_, moves_[best]);
    step.followed = forecasts_[played];
    step.estimate = forecasts_[best];
    if (config.all_rolls) average_over_throws(step.estimate);
    before_throw_.reset();
    return move;
  }

 private:
  /// Fills `moves_`, `forecasts_` and `values_`, and gives the place of the best.
  int weigh_moves(const State& state, bool weigh_all) {
    game_.moves(state, moves_);
    if (!weigh_all) keep_shortlist(tools_.network, state, moves_, tools_.config.shortlist);
    const auto size = static_cast<std::size_t>(moves_.size());
    if (next_.size() < size) {
      next_.resize(size);
      forecasts_.resize(size);
    }
    const std::span next = std::span(next_).first(size);
    for (int i = 0; i < moves_.size(); ++i) game_.play(state, moves_[i], next[i]);
    if (std::ranges::none_of(next, &State::over)) {
      tools_.network.forecasts_of(next, forecasts_);
    } else {
      std::ranges::transform(next, forecasts_.begin(), [&](const State& at) { return judge(at); });
    }
    values_.resize(size);
    for (std::size_t i = 0; i < size; ++i) {
      values_[i] = can_be_judged(game_, next[i])
                       ? forecasts_[i][state.actor()]
                       : values_after_move(game_, tools_.network, next[i])[state.actor()];
    }
    tools_.simulations += moves_.size();
    return static_cast<int>(std::ranges::max_element(values_) - values_.begin());
  }

  Forecast judge(const State& state) {
    return state.over() ? tools_.trajectory.outcome(state) : tools_.network.forecast(state);
  }

  /// Leaves `estimate` as it is if the throws can't be listed.
  void average_over_throws(Forecast& estimate) {
    OutcomeList throws;
    game_.chance()->outcomes(*before_throw_, throws);
    if (!throws.empty()) estimate = {};
    for (const Outcome& outcome : throws) {
      const State state = game_.after(*before_throw_, outcome.move);
      const int best = state.actor() >= 0 ? weigh_moves(state, false) : -1;
      const Forecast forecast = best >= 0 ? forecasts_[best] : judge(state);
      for (std::size_t i = 0; i < estimate.size(); ++i) {
        estimate[i] += static_cast<float>(outcome.probability) * forecast[i];
      }
    }
  }

  MethodTools tools_;
  const Game& game_;
  std::optional<State> before_throw_;
  MoveList moves_;
  std::vector<State> next_;
  std::vector<Forecast> forecasts_;
  std::vector<float> values_;  ///< To the seat that acts.
};

}  // namespace

std::unique_ptr<Method> td_method(const MethodTools& tools) {
  return std::make_unique<TdMethod>(tools);
}

}  // namespace tablier
