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
    const Move best = best_move(state, teaches || explore);
    const Move move = explore ? moves_[tools_.rng.below(moves_.size())] : best;
    // A decision with no throw before it, such as a cube's, is played but not learned.
    if (!before_throw_) return move;

    const bool with_policy = teaches && moves_.size() > 1;
    const State& seen = with_policy ? state : *before_throw_;
    Lookahead& step = tools_.trajectory.add(seen, game_.mover(seen), config.lambda);
    if (with_policy) {
      for (float& value : values_) value /= static_cast<float>(config.temperature);
      softmax(values_);
      tools_.trajectory.set_policy(moves_, values_, best);
    }
    step.followed = judge(game_.after(state, move));
    step.estimate = move == best ? step.followed : judge(game_.after(state, best));
    if (config.all_rolls) average_over_throws(step.estimate);
    before_throw_.reset();
    return move;
  }

 private:
  /// Leaves the moves that it weighed in `moves_`, and their values in `values_` if there are
  /// several.
  Move best_move(const State& state, bool weigh_all) {
    game_.moves(state, moves_);
    if (!weigh_all) keep_shortlist(state);
    if (moves_.size() == 1) return moves_[0];
    values_.clear();
    all_values_.resize(moves_.size());
    values_after_moves(game_, tools_.network, state, moves_, nullptr, all_values_);
    for (const Values& values : all_values_) values_.push_back(values[state.actor()]);
    tools_.simulations += moves_.size();
    return moves_[static_cast<int>(std::ranges::max_element(values_) - values_.begin())];
  }

  /// The policy scores a move in a fraction of the time that its value takes.
  void keep_shortlist(const State& state) {
    const int most = tools_.config.shortlist;
    // The policy itself costs about as much as three values.
    if (most == 0 || moves_.size() <= most + 3) return;
    values_.resize(moves_.size());
    tools_.network.values_and_policy(state, moves_, values_);
    ranked_.clear();
    for (int i = 0; i < moves_.size(); ++i) ranked_.emplace_back(-values_[i], i);
    std::ranges::partial_sort(ranked_, ranked_.begin() + most);
    std::ranges::sort(ranked_.begin(), ranked_.begin() + most, {}, &Ranked::second);
    for (int i = 0; i < most; ++i) moves_[i] = moves_[ranked_[i].second];
    moves_.truncate(most);
  }

  Forecast judge(const State& state) {
    ++tools_.simulations;
    return state.over() ? tools_.trajectory.outcome(state) : tools_.network.forecast(state);
  }

  /// Leaves `estimate` as it is if the throws can't be listed.
  void average_over_throws(Forecast& estimate) {
    OutcomeList throws;
    game_.chance()->outcomes(*before_throw_, throws);
    if (!throws.empty()) estimate = {};
    for (const Outcome& outcome : throws) {
      State state = game_.after(*before_throw_, outcome.move);
      if (state.actor() >= 0) game_.play(state, best_move(state, false), state);
      const Forecast forecast = judge(state);
      for (std::size_t i = 0; i < estimate.size(); ++i) {
        estimate[i] += static_cast<float>(outcome.probability) * forecast[i];
      }
    }
  }

  MethodTools tools_;
  const Game& game_;
  std::optional<State> before_throw_;
  MoveList moves_;
  using Ranked = std::pair<float, int>;
  std::vector<Ranked> ranked_;
  std::vector<Values> all_values_;
  std::vector<float> values_;  ///< To the seat that acts.
};

}  // namespace

std::unique_ptr<Method> td_method(const MethodTools& tools) {
  return std::make_unique<TdMethod>(tools);
}

}  // namespace tablier
