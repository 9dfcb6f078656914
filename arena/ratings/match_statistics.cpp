#include "arena/ratings/match_statistics.hpp"

#include <algorithm>

#include "arena/ratings/elo.hpp"

namespace tablier {

SetScores SetScores::of_games(const WinsDrawsLosses& games) {
  SetScores scores(1);
  scores.add(0, games.losses);
  scores.add(0.5, games.draws);
  scores.add(1, games.wins);
  return scores;
}

SetScores SetScores::of_pairs(const std::array<std::int64_t, 5>& pairs) {
  SetScores scores(2);
  for (int halves = 0; halves < 5; ++halves) scores.add(halves / 4.0, pairs[halves]);
  return scores;
}

void SetScores::add(double score, std::int64_t times) {
  // Every likely share of up to six seats is a whole number of these, however it was rounded.
  constexpr double kSteps = 86400;
  if (times <= 0) return;
  counts_[std::round(std::clamp(score, 0.0, 1.0) * kSteps) / kSteps] += times;
  sets_ += times;
}

MatchStatistics match_statistics(const SetScores& scores) {
  const double sets = std::max<double>(scores.sets(), 1);
  const double size = scores.games_per_set();
  double mean = scores.sets() == 0 ? 0.5 : 0;
  for (const auto& [score, times] : scores.counts()) mean += score * times;
  mean /= sets;
  double variance = 0;
  for (const auto& [score, times] : scores.counts()) {
    variance += (score - mean) * (score - mean) * times / sets;
  }
  variance = std::max(variance, 0.25 / size * std::min(1.0, kDoubtfulSets / sets));

  const double deviation = std::sqrt(variance / sets);
  const double margin = kMarginWidth * deviation;
  const bool extreme = mean == 0 || mean == 1;
  const double share = extreme ? (mean * sets * size + 0.5) / (sets * size + 1) : mean;
  // Where the interval leaves 0..1 its ends have no Elo, and the slope at the score stands in.
  const bool inside = share - margin > 0 && share + margin < 1;
  return {.score = mean,
          .score_error = margin,
          .elo = elo_of_score(share),
          .elo_error = inside ? (elo_of_score(share + margin) - elo_of_score(share - margin)) / 2
                              : kEloPerLogit * margin / (share * (1 - share)),
          .normalised_elo = 2 * kEloPerLogit * (mean - 0.5) / std::sqrt(variance * size),
          .normalised_elo_error = 2 * kEloPerLogit * kMarginWidth / std::sqrt(sets * size),
          .los = normal_below((mean - 0.5) / deviation),
          .extreme = extreme};
}

}  // namespace tablier
