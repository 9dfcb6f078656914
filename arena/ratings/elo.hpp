#pragma once

#include <cmath>
#include <numbers>

namespace tablier {

/// Elo points in one unit of log-odds.
inline constexpr double kEloPerLogit = 400 / std::numbers::ln10;

/// Standard errors in a 95% margin.
inline constexpr double kMarginWidth = 1.959963984540054;

/// The observed variance is blended with the theoretical one, which gets the weight of this many
/// sets. Otherwise a few sets that happen to agree would give a margin of zero.
inline constexpr double kDoubtfulSets = 2;

inline double elo_of_score(double score) { return kEloPerLogit * std::log(score / (1 - score)); }
inline double score_of_elo(double elo) { return 1 / (1 + std::exp(-elo / kEloPerLogit)); }

/// The chance that a standard normal number is below `z`.
inline double normal_below(double z) { return std::erfc(-z / std::numbers::sqrt2) / 2; }

}  // namespace tablier
