#include "arena/play/adjusted_tally.hpp"

#include "arena/play/luck.hpp"
#include "arena/ratings/elo.hpp"

namespace tablier {
namespace {

/// As if one more pair had been tossed for, between a loss and a win that lie `range` apart: a rare
/// blunder may not have been seen yet.
double set_variance(const RunningSums& sets, double range) {
  return (sets.scatter(sets.mean()) + (kTossedPairVariance * range * range)) /
         std::max(sets.count - 1, 1.0);
}

}  // namespace

double AdjustedSets::score_margin() const {
  return kMarginWidth * std::sqrt(set_variance(score, 1) / score.count);
}

double AdjustedSets::points_margin() const {
  return kMarginWidth * std::sqrt(set_variance(points, 2) / points.count);
}

double AdjustedSets::gain() const { return set_variance(played_score, 1) / set_variance(score, 1); }

double AdjustedSets::llr(const Sprt& sprt) const {
  const auto score_at = [&](double elo) {
    if (sprt.model == SprtModel::Logistic) return score_of_elo(elo);
    return 0.5 + (elo / (2 * kEloPerLogit) * std::sqrt(2 * set_variance(played_score, 1)));
  };
  // The test between two normal distributions, of the variance that was observed.
  const double low = score_at(sprt.elo0);
  const double high = score_at(sprt.elo1);
  return score.count * (high - low) * (score.mean() - ((low + high) / 2)) / set_variance(score, 1);
}

void AdjustedTally::add(const PlayedGame& game) {
  for (std::size_t player = 0; player < open_.size(); ++player) {
    const PlayerOutcome outcome = player_outcome(*game_, game, static_cast<int>(player));
    AdjustedSets& set = open_[player];
    set.played_score.add(outcome.score);
    set.score.add(outcome.adjusted_score);
    set.points.add(outcome.adjusted_points);
    if (set.score.count < static_cast<double>(open_.size())) continue;
    closed_[player].played_score.add(set.played_score.mean());
    closed_[player].score.add(set.score.mean());
    closed_[player].points.add(set.points.mean());
    set = {};
  }
}

}  // namespace tablier
