// The rating is the one at which the agent's expected scores add up to those that it made. Its
// interval holds every rating that a score test would accept, with the variance of the sets as it
// was observed, so draws, shared dice and luck adjustment all narrow it.

#include "arena/gauge/estimate.hpp"

#include <algorithm>
#include <utility>

#include "arena/ratings/elo.hpp"

namespace tablier {
namespace {

/// Stands for an infinite distance from the ladder.
constexpr double kFarElo = 4000;

/// Fewer sets say too little about their own variance to stop on.
constexpr std::int64_t kLeastSets = 24;

/// Where `function` goes from positive to negative; an end, if it never does.
template <class Function>
double falling_root(double low, double high, const Function& function) {
  while (high - low > 1e-3) {
    const double middle = (low + high) / 2;
    (function(middle) > 0 ? low : high) = middle;
  }
  return (low + high) / 2;
}

}  // namespace

LadderEstimate::LadderEstimate(std::vector<double> elos, double guess)
    : elos_(std::move(elos)),
      scores_(elos_.size()),
      guess_(std::clamp(guess, elos_.front(), elos_.back())) {}

std::int64_t LadderEstimate::sets() const {
  double sets = 0;
  for (const RunningSums& scores : scores_) sets += scores.count;
  return static_cast<std::int64_t>(sets);
}

/// How much more was scored than a player of that rating would expect.
double LadderEstimate::surplus(double elo) const {
  double surplus = 0;
  for (std::size_t rung = 0; rung < elos_.size(); ++rung) {
    surplus += scores_[rung].sum - (scores_[rung].count * score_of_elo(elo - elos_[rung]));
  }
  return surplus;
}

/// The variance of that surplus, if each set were one game without draws.
double LadderEstimate::information(double elo) const {
  double information = 0;
  for (std::size_t rung = 0; rung < elos_.size(); ++rung) {
    const double expected = score_of_elo(elo - elos_[rung]);
    information += scores_[rung].count * expected * (1 - expected);
  }
  return information;
}

LadderEstimate::Interval LadderEstimate::interval() const {
  const double least = elos_.front() - kFarElo;
  const double most = elos_.back() + kFarElo;
  const double elo = falling_root(least, most, [&](double at) { return surplus(at); });
  double scatter = 0;
  for (std::size_t rung = 0; rung < elos_.size(); ++rung) {
    scatter += scores_[rung].scatter(score_of_elo(elo - elos_[rung]));
  }
  // As if one more pair had been tossed for, so that sets which happen to agree are no certainty.
  double dispersion = (scatter + kTossedPairVariance) / (information(elo) + 0.25);
  // Few sets also give an uncertain variance, as in Student's t, and stopping favours a low one.
  dispersion *= 1 + (5 / static_cast<double>(sets()));
  const auto allowed = [&](double at) {
    return kMarginWidth * std::sqrt(dispersion * information(at));
  };
  return {.low = falling_root(least, elo, [&](double at) { return surplus(at) - allowed(at); }),
          .elo = elo,
          .high = falling_root(elo, most, [&](double at) { return surplus(at) + allowed(at); })};
}

ScaleRating LadderEstimate::rating() const {
  const auto [low, elo, high] = interval();
  const double top = elos_.back() + kReach;
  const double bottom = elos_.front() - kReach;
  if (elo > top) return {.sort = ScaleRating::Sort::Above, .elo = std::min(low, top)};
  if (elo < bottom) return {.sort = ScaleRating::Sort::Below, .elo = std::max(high, bottom)};
  return {.elo = elo, .error = (high - low) / 2};
}

/// The two rungs around the agent share the sets, and the nearer gets more.
int LadderEstimate::next_rung() const {
  // A wide prior around the guess keeps the first, one-sided rounds from leaping to an end.
  constexpr double kPriorElo = 800;
  const double elo = falling_root(elos_.front(), elos_.back(), [&](double at) {
    return surplus(at) - (kEloPerLogit * (at - guess_) / (kPriorElo * kPriorElo));
  });
  const auto upper = static_cast<int>(std::ranges::lower_bound(elos_, elo) - elos_.begin());
  if (upper == 0) return 0;
  const int lower = upper - 1;
  const bool upper_is_owed = (scores_[upper].count + 1) * (elos_[upper] - elo) <
                             (scores_[lower].count + 1) * (elo - elos_[lower]);
  return upper_is_owed ? upper : lower;
}

std::optional<GaugeRound> LadderEstimate::next_round(const GaugeGoal& goal) const {
  const std::int64_t played = sets();
  if (played >= goal.most_sets) return std::nullopt;
  // Rounds grow, so that the choice of rung keeps up with the estimate at little cost.
  double wanted = static_cast<double>(played) / 3;
  const std::int64_t owed = std::max(kLeastSets, goal.least_sets) - played;
  if (owed <= 0) {
    const auto [low, elo, high] = interval();
    const double error = (high - low) / 2;
    if (error <= goal.margin || low >= elos_.back() + kReach || high <= elos_.front() - kReach) {
      return std::nullopt;
    }
    const double ratio = error / goal.margin;
    wanted = std::min(wanted, static_cast<double>(played) * ((ratio * ratio) - 1));
  }
  const auto size = std::max<std::int64_t>(2, std::llround(wanted));
  return GaugeRound{.rung = next_rung(), .sets = std::min(size, goal.most_sets - played)};
}

}  // namespace tablier
