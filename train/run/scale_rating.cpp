#include "train/run/scale_rating.hpp"

#include <algorithm>
#include <cmath>

#include "arena/gauge/gauge.hpp"
#include "arena/ratings/elo.hpp"

namespace tablier {
namespace {

/// A share of the games of self-play between two ratings, which lie an eighth of the run apart.
std::int64_t scheduled_games(const Checkpoint& checkpoint) {
  const RatingConfig& config = checkpoint.config.rating;
  const auto generations = static_cast<double>(checkpoint.counters.generation);
  const double part = std::clamp(config.every / std::max(generations, 1.0), 1.0 / 9, 1.0);
  const double games = config.share * part * static_cast<double>(checkpoint.counters.games);
  return std::llround(std::clamp<double>(games, config.games, 1e8));
}

bool surely_behind(const NetworkRating& rating, const NetworkRating& best) {
  constexpr double kOneSided = 1.645 / kMarginWidth;
  if (rating.bound == ScaleRating::Sort::Above || best.bound == ScaleRating::Sort::Below) {
    return false;
  }
  return best.elo - rating.elo > kOneSided * std::hypot(best.error, rating.error);
}

}  // namespace

std::optional<NetworkRating> rate_on_scale(const GamePtr& game, const Player& player,
                                           const Checkpoint& checkpoint, bool closing, int threads,
                                           const std::atomic<bool>& stop) {
  const std::optional<NetworkRating> best = best_rating(checkpoint.metrics);
  const std::int64_t games = scheduled_games(checkpoint);
  const Gauge result =
      gauge(game, player,
            {.margin = closing ? checkpoint.config.rating.margin : 0,
             .games = closing ? kEndlessGames : games,
             .least_games = closing ? 2 * games : 0,
             .guess = best ? std::optional(best->elo) : std::nullopt,
             .seed = derive_seed(checkpoint.config.seed, -4, checkpoint.counters.generation),
             .stop = &stop},
            WorkerPool(threads));
  if (result.interrupted) return std::nullopt;
  NetworkRating rating{.elo = result.rating->elo,
                       .error = result.rating->error,
                       .bound = result.rating->sort,
                       .scale = result.ladder,
                       .games = result.games};
  rating.best = !best || !surely_behind(rating, *best);
  return rating;
}

}  // namespace tablier
