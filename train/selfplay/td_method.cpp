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
    next_.clear();
    add_moves(state, weigh_all);
    forecast_next();
    return best_among(0, next_.size(), state.actor());
  }

  /// Lists them in `moves_`, and adds what they lead to to `next_`.
  void add_moves(const State& state, bool all) {
    game_.moves(state, moves_);
    if (!all) {
      keep_shortlist(tools_.network, state, moves_, tools_.config.shortlist,
                     static_cast<float>(tools_.config.shortlist_gap));
    }
    for (const Move move : moves_) game_.play(state, move, next_.emplace_back());
    tools_.simulations += moves_.size();
  }

  void forecast_next() {
    if (forecasts_.size() < next_.size()) forecasts_.resize(next_.size());
    if (std::ranges::none_of(next_, &State::over)) {
      tools_.network.forecasts_of(next_, forecasts_);
    } else {
      std::ranges::transform(next_, forecasts_.begin(), [&](const State& at) { return judge(at); });
    }
  }

  int best_among(std::size_t first, std::size_t end, Seat seat) {
    values_.clear();
    for (std::size_t i = first; i < end; ++i) {
      values_.push_back(can_be_judged(game_, next_[i])
                            ? forecasts_[i][seat]
                            : values_after_move(game_, tools_.network, next_[i])[seat]);
    }
    return static_cast<int>(first + (std::ranges::max_element(values_) - values_.begin()));
  }

  Forecast judge(const State& state) {
    return state.over() ? tools_.trajectory.outcome(state) : tools_.network.forecast(state);
  }

  /// Leaves `estimate` as it is if the throws can't be listed. All their moves make one batch.
  void average_over_throws(Forecast& estimate) {
    OutcomeList throws;
    game_.chance()->outcomes(*before_throw_, throws);
    if (!throws.empty()) estimate = {};
    next_.clear();
    std::array<std::size_t, OutcomeList::kCapacity + 1> ends{};
    std::array<Seat, OutcomeList::kCapacity> actors{};
    for (int i = 0; i < throws.size(); ++i) {
      const State state = game_.after(*before_throw_, throws[i].move);
      actors[i] = state.actor();
      if (actors[i] >= 0) {
        add_moves(state, false);
      } else {
        next_.push_back(state);
      }
      ends[i + 1] = next_.size();
    }
    forecast_next();
    for (int i = 0; i < throws.size(); ++i) {
      const Forecast& forecast =
          forecasts_[actors[i] >= 0 ? best_among(ends[i], ends[i + 1], actors[i]) : ends[i]];
      for (std::size_t k = 0; k < estimate.size(); ++k) {
        estimate[k] += static_cast<float>(throws[i].probability) * forecast[k];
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
