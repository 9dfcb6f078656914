#pragma once

#include <vector>

#include "arena/ratings/groups.hpp"

namespace tablier {

/// What to estimate from a pool's games, in log-odds. A side is as strong as the mean of its
/// players, plus its seat's term.
struct RatingModel {
  static constexpr int kLeftOut = -1;

  /// A player's strength is its unknown plus its offset: anchors share one unknown.
  std::vector<int> unknown;
  std::vector<double> offset;
  int unknowns = 0;
  bool seat_terms = true;  ///< If so, each side's follows the players' unknowns.
  /// The standard deviations of the normal priors.
  double player_spread = 1;
  double seat_spread = 1;
};

/// The likeliest values of a model's unknowns. The players' sum to 0, and so do the seats'.
struct Estimates {
  std::vector<double> values;
  std::vector<double> covariances;

  double covariance(int one, int other) const { return covariances[one * values.size() + other]; }
};

/// Newton's method. The covariances come from how whole sets scatter around the fit.
Estimates maximise_likelihood(const PoolGames& games, const Dominance& dominance,
                              const RatingModel& model);

}  // namespace tablier
