#include "arena/play/luck.hpp"

#include <algorithm>
#include <utility>

#include "arena/play/forecaster.hpp"
#include "engine/scoring.hpp"
#include "engine/support/text.hpp"

namespace tablier {

LuckJudge::LuckJudge(GamePtr game, const std::string& network)
    : game_(std::move(game)), forecaster_(load_forecaster(game_, network)) {}

LuckJudge::~LuckJudge() = default;

GameLuck LuckJudge::luck_of(const Playthrough& opening, std::string_view tokens) const {
  const std::unique_ptr<Forecaster> forecaster = forecaster_->clone();
  Expectation luck;
  State state = opening.state();
  const std::vector<std::string_view> all = words(tokens);
  for (std::size_t i = opening.moves().size(); i < all.size(); ++i) {
    const Move played = game_->parse_move(state, all[i]);
    luck.add(1, forecaster->luck(state, played));
    game_->play(state, played, state);
  }
  return {luck.score, luck.points};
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
