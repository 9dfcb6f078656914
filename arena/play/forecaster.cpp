#include "arena/play/forecaster.hpp"

#include "agents/backgammon/agent.hpp"
#include "agents/backgammon/lookahead.hpp"
#include "agents/network/source.hpp"
#include "engine/scoring.hpp"
#include "engine/support/error.hpp"
#include "engine/support/files.hpp"

namespace tablier {
namespace backgammon {
namespace {

/// Counts the gammons, the cube and the score of a match.
class CubefulForecaster final : public Forecaster {
 public:
  CubefulForecaster(const GamePtr& game, std::unique_ptr<NetworkEvaluator> network)
      : Forecaster(game), network_(std::move(network)), lookahead_({game, network_->twin()}) {}

  std::unique_ptr<Forecaster> clone() const override {
    return std::make_unique<CubefulForecaster>(game_, network_->twin());
  }

  /// A drop leaves the chances open, so there the network's stand for them.
  std::optional<Expectation> ending(const State& before, Move move) override {
    Position after = before.as<Position>();
    lookahead_.rules().play_in_game(after, move);
    if (!after.ended()) return std::nullopt;
    lookahead_.start(after);
    Standing won{.chances = chances_of_winner(after)};
    won.cubeful = lookahead_.stakes(after.turn).cubeless(won.chances, after.cube);
    if (move == kDrop)
      won.chances = lookahead_.before_roll(before.as<Position>(), 0).undoubled.chances;
    return expectation(after, won);
  }

  Candidate describe(const State& root, const Expectation& expected) override {
    const auto& position = root.as<Position>();
    const Seat seat = Rules::mover(position);
    const auto [win, gammon, backgammon, lose_gammon, lose_backgammon] = expected.chances;
    const Standing first{{win, gammon, backgammon, lose_gammon, lose_backgammon}, expected.cubeful};
    const Standing own = seat == 0 ? first : first.flipped();
    lookahead_.start(position);
    return {.value = lookahead_.stakes(seat).value(lookahead_.worth(own, seat), position.cube),
            .prospects = lookahead_.prospects(own, seat)};
  }

  bool counts_points(const State& state) const override {
    return !state.as<Position>().conditions.match();
  }

 private:
  Expectation after_best_move(const State& thrown) override {
    const auto& position = thrown.as<Position>();
    lookahead_.start(position);
    return expectation(position, lookahead_.after_best_play(position));
  }

  /// `standing` is that of the position's `turn`.
  Expectation expectation(const Position& position, const Standing& standing) const {
    const Standing first = position.turn == 0 ? standing : standing.flipped();
    const float worth = lookahead_.worth(first, 0);
    const auto [win, gammon, backgammon, lose_gammon, lose_backgammon] = first.chances;
    const float score = position.conditions.match() ? (1 + worth) / 2 : win;
    return {.score = {score, 1 - score},
            .points = {worth, -worth},
            .chances = {win, gammon, backgammon, lose_gammon, lose_backgammon},
            .cubeful = worth};
  }

  std::unique_ptr<NetworkEvaluator> network_;
  Lookahead lookahead_;
};

}  // namespace
}  // namespace backgammon

namespace {

class PlainForecaster final : public Forecaster {
 public:
  PlainForecaster(const GamePtr& game, std::unique_ptr<Evaluator> network)
      : Forecaster(game), network_(std::move(network)) {}

  std::unique_ptr<Forecaster> clone() const override {
    return std::make_unique<PlainForecaster>(game_, network_->clone());
  }

  std::optional<Expectation> ending(const State& before, Move move) override {
    const State after = game_->after(before, move);
    return after.over() ? std::optional(of(after)) : std::nullopt;
  }

  Candidate describe(const State& root, const Expectation& expected) override {
    return {.value = expected.value[game_->mover(root)]};
  }

 private:
  Expectation after_best_move(const State& thrown) override {
    game_->moves(thrown, moves_);
    State best = thrown;
    float most = -1;
    for (const Move move : moves_) {
      const State next = game_->after(thrown, move);
      const float value =
          moves_.size() == 1 ? 0 : values_or_payoff(*game_, *network_, next)[thrown.actor()];
      if (value <= most) continue;
      most = value;
      best = next;
    }
    return of(best);
  }

  /// Only differences of its points mean anything.
  Expectation of(const State& state) {
    const GameInfo& info = game_->info();
    const float losing_score =
        scores_of(Result::won_by(0, info.teams), info.seats, info.teams)[info.seats - 1];
    Expectation expected;
    expected.score = expected.value = values_or_payoff(*game_, *network_, state);
    for (Seat seat = 0; seat < info.seats; ++seat) {
      expected.points[seat] = game_->stake(state) * 2 * expected.score[seat] / (1 - losing_score);
    }
    return expected;
  }

  std::unique_ptr<Evaluator> network_;
  MoveList moves_;
};

std::unique_ptr<Forecaster> forecaster_of(const GamePtr& game, Network network) {
  std::unique_ptr<NetworkEvaluator> evaluator = network_evaluator(*game, std::move(network));
  if (!is_backgammon(*game)) return std::make_unique<PlainForecaster>(game, std::move(evaluator));
  return std::make_unique<backgammon::CubefulForecaster>(game, std::move(evaluator));
}

}  // namespace

void Expectation::add(float weight, const Expectation& other) {
  for (Seat seat = 0; seat < kMaxSeats; ++seat) {
    score[seat] += weight * other.score[seat];
    points[seat] += weight * other.points[seat];
    value[seat] += weight * other.value[seat];
  }
  for (std::size_t i = 0; i < chances.size(); ++i) chances[i] += weight * other.chances[i];
  cubeful += weight * other.cubeful;
}

Expectation Forecaster::luck(const State& before, Move thrown) {
  OutcomeList outcomes;
  if (before.actor() == kChance) game_->chance()->outcomes(before, outcomes);
  Expectation luck;
  if (std::ranges::count(outcomes, thrown, &Outcome::move) == 0) return luck;
  for (const auto& [outcome, probability] : outcomes) {
    luck.add(static_cast<float>((outcome == thrown ? 1 : 0) - probability),
             after_best_move(game_->after(before, outcome)));
  }
  return luck;
}

std::unique_ptr<Forecaster> load_forecaster(const GamePtr& game, const std::string& network) {
  const GameInfo& info = game->info();
  if (info.kind != Kind::Dice) {
    refuse("luck can be taken out of dice games only, and {} is not one", info.spec);
  }
  std::optional<Network> found =
      network == kShipped ? shipped_network(*game) : read_network(expand_home(network));
  if (!found) refuse("no shipped network fits {}; give one of your own to --luck-net", info.spec);
  return at_place("network " + network, [&] { return forecaster_of(game, std::move(*found)); });
}

std::unique_ptr<Forecaster> shipped_forecaster(const GamePtr& game) {
  std::optional<Network> found =
      game->info().kind == Kind::Dice ? shipped_network(*game) : std::nullopt;
  return found ? forecaster_of(game, std::move(*found)) : nullptr;
}

}  // namespace tablier
