#include "train/selfplay/trajectory.hpp"

#include <algorithm>
#include <ranges>

#include "engine/scoring.hpp"

namespace tablier {

Trajectory::Trajectory(const Game& game, const Encoder& encoder) : game_(game), encoder_(encoder) {
  clear();
}

void Trajectory::clear() {
  steps_.clear();
  moves_.clear();
  policy_.clear();
  last_in_chain_.fill(-1);
}

Lookahead& Trajectory::add(const State& state, Seat seat, double carry) {
  last_in_chain_[chain(seat)] = static_cast<int>(steps_.size());
  Lookahead& step = steps_.emplace_back();
  step.state = state;
  step.seat = seat;
  step.carry = step.extras_carry = static_cast<float>(carry);
  return step;
}

Lookahead& Trajectory::add_open(const State& state, Seat seat, double carry,
                                const Forecast& forecast) {
  if (const int last = last_in_chain_[chain(seat)]; last >= 0 && steps_[last].open) {
    steps_[last].estimate = steps_[last].followed = forecast;
    steps_[last].open = false;
  }
  Lookahead& step = add(state, seat, carry);
  step.open = true;
  step.expected = forecast[seat];
  return step;
}

void Trajectory::set_policy(std::span<const Move> moves, std::span<const float> policy,
                            Move played) {
  if (moves.size() < 2) return;
  Lookahead& step = steps_.back();
  step.first_move = static_cast<int>(moves_.size());
  step.moves = static_cast<int>(moves.size());
  step.played = static_cast<int>(std::ranges::find(moves, played) - moves.begin());
  moves_.insert(moves_.end(), moves.begin(), moves.end());
  policy_.insert(policy_.end(), policy.begin(), policy.end());
}

Forecast Trajectory::outcome(const State& last) const {
  const int seats = game_.seats();
  const int extras = encoder_.shape().extras;
  const Result result = game_.result(last);
  Forecast forecast{};
  std::copy_n(game_.payoff(last).begin(), seats, forecast.begin());
  for (Seat seat = 0; seat < seats; ++seat) {
    encoder_.extras(last, result, seat,
                    std::span(forecast).subspan(seats + (seat * extras), extras));
  }
  forecast[seats * (1 + extras)] = is_draw(result, seats) ? 1 : 0;
  return forecast;
}

void Trajectory::settle(const Forecast& ending) {
  const int seats = game_.seats();
  const int outputs = (seats * (1 + encoder_.shape().extras)) + 1;
  std::array<const Forecast*, kMaxSeats> next{};
  next.fill(&ending);
  for (Lookahead& step : std::views::reverse(steps_)) {
    const Forecast& later = *next[chain(step.seat)];
    if (step.open) step.estimate = step.followed = later;
    for (int i = 0; i < outputs; ++i) {
      const float carry = i < seats ? step.carry : step.extras_carry;
      step.estimate[i] += carry * (later[i] - step.followed[i]);
    }
    next[chain(step.seat)] = &step.estimate;
  }
}

}  // namespace tablier
