#include "arena/play/luck.hpp"

#include <algorithm>
#include <utility>

#include "agents/network/source.hpp"
#include "engine/scoring.hpp"
#include "engine/support/error.hpp"
#include "engine/support/files.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace {

/// What each seat expects in score and in points, at a stake of 1. Only differences mean anything.
class Outlook {
 public:
  Outlook(const Game& game, const Encoder& encoder, std::unique_ptr<NetworkEvaluator> network)
      : game_(game), encoder_(encoder), network_(std::move(network)) {}

  /// Once the seat that acts, if any, has made the move that looks best.
  GameLuck after_best_move(const State& state) {
    game_.moves(state, moves_);
    State best = state;
    float most = -1;
    for (const Move move : moves_) {
      const State next = game_.after(state, move);
      const float value =
          moves_.size() == 1 ? 0 : values_or_payoff(game_, *network_, next)[state.actor()];
      if (value <= most) continue;
      most = value;
      best = next;
    }
    return of(best);
  }

 private:
  GameLuck of(const State& state) {
    const int seats = game_.seats();
    const int extras = encoder_.shape().extras;
    const Forecast forecast = state.over() ? final_forecast(state) : network_->forecast(state);
    const float losing_score =
        scores_of(Result::won_by(0, game_.info().teams), seats, game_.info().teams)[seats - 1];
    GameLuck outlook;
    for (Seat seat = 0; seat < seats; ++seat) {
      outlook.score[seat] = forecast[seat];
      outlook.points[seat] = 2 * forecast[seat] / (1 - losing_score);
      // Where wins come in degrees, each extra is the chance of one more point, the first of any.
      for (int i = 0; i < std::ssize(encoder_.extra_worths()); ++i) {
        const float lead =
            forecast[seats + (seat * extras) + i] - forecast[seats + ((1 - seat) * extras) + i];
        if (i == 0) outlook.score[seat] = lead / 2;
        outlook.points[seat] = lead + (i == 0 ? 0 : outlook.points[seat]);
      }
    }
    return outlook;
  }

  Forecast final_forecast(const State& state) const {
    const int seats = game_.seats();
    const int extras = encoder_.shape().extras;
    Forecast forecast{};
    std::copy_n(game_.payoff(state).begin(), seats, forecast.begin());
    for (Seat seat = 0; seat < seats; ++seat) {
      encoder_.extras(state, game_.result(state), seat,
                      std::span(forecast).subspan(seats + (seat * extras), extras));
    }
    return forecast;
  }

  const Game& game_;
  const Encoder& encoder_;
  std::unique_ptr<NetworkEvaluator> network_;
  MoveList moves_;
};

}  // namespace

LuckJudge::LuckJudge(GamePtr game, const std::string& network) : game_(std::move(game)) {
  const GameInfo& info = game_->info();
  if (info.kind != Kind::Dice) {
    refuse("luck can be taken out of dice games only, and {} is not one", info.spec);
  }
  std::optional<Network> found =
      network == kShipped ? shipped_network(*game_) : read_network(expand_home(network));
  if (!found) refuse("no shipped network fits {}; give one of your own to --luck-net", info.spec);
  encoder_ = at_place("network " + network, [&] { return &encoder_for(found->shape, *game_); });
  network_ = network_evaluator(*game_, std::move(*found));
}

LuckJudge::~LuckJudge() = default;

GameLuck LuckJudge::luck_of(const Playthrough& opening, std::string_view tokens) const {
  const Game& game = *game_;
  Outlook outlook(game, *encoder_, network_->twin());
  GameLuck luck;
  OutcomeList outcomes;
  State state = opening.state();
  const std::vector<std::string_view> all = words(tokens);
  for (std::size_t i = opening.moves().size(); i < all.size(); ++i) {
    const Move played = game.parse_move(state, all[i]);
    outcomes.clear();
    if (state.actor() == kChance) game.chance()->outcomes(state, outcomes);
    const auto stake = static_cast<float>(game.stake(state));
    for (const auto& [outcome, probability] : outcomes) {
      const auto weight = static_cast<float>((outcome == played ? 1 : 0) - probability);
      const GameLuck expected = outlook.after_best_move(game.after(state, outcome));
      for (Seat seat = 0; seat < game.seats(); ++seat) {
        luck.score[seat] += weight * expected.score[seat];
        luck.points[seat] += weight * stake * expected.points[seat];
      }
    }
    game.play(state, played, state);
  }
  return luck;
}

PlayerOutcome player_outcome(const GameInfo& game, const PlayedGame& played, int player) {
  const Values scores = scores_of(played.result, game.seats, game.teams);
  const auto seats = static_cast<double>(
      std::count(played.seating.begin(), played.seating.begin() + game.seats, player));
  PlayerOutcome outcome;
  for (Seat seat = 0; seat < game.seats; ++seat) {
    if (played.seating[seat] != player) continue;
    outcome.score += scores[seat] / seats;
    outcome.adjusted_score += (scores[seat] - played.luck.score[seat]) / seats;
    outcome.adjusted_points += (played.result.points[seat] - played.luck.points[seat]) / seats;
  }
  return outcome;
}

}  // namespace tablier
