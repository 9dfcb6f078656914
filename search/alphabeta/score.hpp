#pragma once

#include <algorithm>
#include <cmath>

namespace tablier::alphabeta {

/// A lead in 256ths of a unit of log-odds, or a proven result, for the seat that acts.
using Score = int;

inline constexpr int kUnit = 256;
inline constexpr int kMaxPly = 160;
inline constexpr int kMaxDepth = 100;

/// A win at the root; each ply on the way takes 1 off.
inline constexpr Score kWin = 30000;
inline constexpr Score kInfinity = kWin + 1;
inline constexpr Score kLargestLead = 100 * kUnit;

constexpr bool is_proven(Score score) { return score > kWin - 2000 || score < 2000 - kWin; }

inline Score score_of(float lead) {
  constexpr auto kMost = static_cast<float>(kLargestLead);
  // In this order a NaN gives a bound, not an undefined conversion.
  return static_cast<Score>(std::min(kMost, std::max(-kMost, lead * kUnit)));
}

/// From 0 to 1, and at either end only if proven.
inline float value_of(Score score) {
  if (is_proven(score)) return score > 0 ? 1 : 0;
  constexpr float kDoubt = 1e-6F;
  return std::clamp(1 / (1 + std::exp(static_cast<float>(-score) / kUnit)), kDoubt, 1 - kDoubt);
}

/// The same result, `plies` nearer.
constexpr Score nearer(Score score, int plies) {
  return is_proven(score) ? score + (score > 0 ? plies : -plies) : score;
}

}  // namespace tablier::alphabeta
