#include "agents/backgammon/estimator.hpp"

#include "engine/games/backgammon/outlook.hpp"
#include "search/leaves.hpp"

namespace tablier::backgammon {
namespace {

Chances chances_in(const Forecast& forecast, Seat seat) {
  const float* own = &forecast[2 + (3 * seat)];
  const float* enemy = &forecast[2 + (3 * (1 - seat))];
  return {(own[0] + 1 - enemy[0]) / 2, own[1], own[2], enemy[1], enemy[2]};
}

/// In a race every turn plays two pips at least, and at most 24, with four men off.
void settle_race(const Position& position, Chances& chances) {
  const auto turns = [](const Men& men) {
    const int pips = tally_of(men).pips;
    return Range<int>{std::max((kMen - men.on[kOff] + 3) / 4, (pips + 23) / 24), (pips + 1) / 2};
  };
  const Range<int> own = turns(position.own());
  const Range<int> enemy = turns(position.enemy());
  if (own.most <= enemy.least) chances.win = 1;
  if (enemy.most < own.least) chances.win = 0;
  if (position.enemy().with(1) < bit(facing(kHomePoints))) chances.backgammon = 0;
  if (position.own().with(1) < bit(facing(kHomePoints))) chances.lose_backgammon = 0;
}

void keep_possible(const Position& position, Chances& chances) {
  if (!in_contact(position.own().with(1), position.enemy().with(1))) settle_race(position, chances);
  chances.gammon = position.enemy().on[kOff] > 0 ? 0 : std::min(chances.gammon, chances.win);
  chances.lose_gammon =
      position.own().on[kOff] > 0 ? 0 : std::min(chances.lose_gammon, 1 - chances.win);
  chances.backgammon = std::min(chances.backgammon, chances.gammon);
  chances.lose_backgammon = std::min(chances.lose_backgammon, chances.lose_gammon);
}

}  // namespace

Estimator::Estimator(GamePtr game, std::unique_ptr<NetworkEvaluator> network, Tables tables)
    : game_(std::move(game)),
      backgammon_(&dynamic_cast<const GameOf<Rules>&>(*game_)),
      network_(std::move(network)),
      tables_(std::move(tables)) {}

State Estimator::state_of(Position position, Phase phase) const {
  position.phase = phase;
  position.conditions = {};
  return backgammon_->state_of(position);
}

void Estimator::estimate(std::span<const Position> positions, std::span<Chances> out) {
  states_.clear();
  for (const Position& position : positions) {
    if (!position.ended()) states_.push_back(state_of(position, Phase::Roll));
  }
  if (forecasts_.size() < states_.size()) forecasts_.resize(states_.size());
  network_->forecasts_of(states_, forecasts_);
  for (std::size_t i = 0, next = 0; i < positions.size(); ++i) {
    const Position& position = positions[i];
    if (position.ended()) {
      out[i] = chances_of_winner(position);
      continue;
    }
    out[i] = chances_in(forecasts_[next], position.turn);
    // The table covers no gammon, so its payoff runs from a third to two thirds.
    if (const std::optional<double> payoff = tables_.payoff(states_[next++])) {
      const Chances first{.win = std::clamp(static_cast<float>((3 * *payoff) - 1), 0.0F, 1.0F)};
      out[i] = position.turn == 0 ? first : first.flipped();
    }
    keep_possible(position, out[i]);
  }
}

void Estimator::list_plays(const Position& position, int most, MoveList& out) {
  // The policy's logits count about 0.06 points each.
  constexpr float kGap = 2;
  out.clear();
  Rules::moves(position, out);
  if (most > 0) keep_shortlist(*network_, state_of(position, Phase::Play), out, most, kGap);
}

}  // namespace tablier::backgammon
