// A person has too few games for a maximum-likelihood fit, which is infinite until the first loss.
// So the rating is the mean of a posterior, whose wide prior lies around the opponents.

#include "arena/archive/personal_rating.hpp"

#include <algorithm>
#include <cmath>

#include "agents/best/levels.hpp"
#include "arena/ratings/elo.hpp"

namespace tablier {
namespace {

int nearest_level(const Game& game, double elo) {
  const std::span<const int> ratings = level_ratings(game);
  if (ratings.empty()) return 0;
  const auto gap = [elo](int rating) { return std::abs(rating - elo); };
  return static_cast<int>(std::ranges::min_element(ratings, {}, gap) - ratings.begin()) + 1;
}

}  // namespace

PersonalRating personal_rating(const Game& game, std::span<const RatedGame> games) {
  constexpr double kPriorElo = 350;
  constexpr int kReach = 2000;
  constexpr int kStep = 5;
  games = games.first(std::min<std::size_t>(games.size(), PersonalRating::kLatestGames));
  // A partner is as strong as the opponents, so the person's lead is shared with it.
  const auto teams = std::span(game.info().teams).first(game.seats());
  const auto team_size = static_cast<double>(std::ranges::count(teams, teams[0]));
  double centre = 0;
  for (const RatedGame& each : games) centre += each.opponent_elo / std::ssize(games);

  double weights = 0;
  double mean = 0;
  double square = 0;
  for (int offset = -kReach; offset <= kReach; offset += kStep) {
    double logarithm = -std::pow(offset / kPriorElo, 2) / 2;
    for (const auto& [opponent, score] : games) {
      const double lead = (centre + offset - opponent) / team_size;
      logarithm +=
          (score * std::log(score_of_elo(lead))) + ((1 - score) * std::log(score_of_elo(-lead)));
    }
    const double weight = std::exp(std::max(logarithm, -700.0));
    weights += weight;
    mean += weight * offset;
    square += weight * offset * offset;
  }
  mean /= weights;
  return {.game = game.info().spec,
          .elo = centre + mean,
          .error = kMarginWidth * std::sqrt(std::max((square / weights) - (mean * mean), 0.0)),
          .games = static_cast<int>(games.size()),
          .level = nearest_level(game, centre + mean)};
}

}  // namespace tablier
