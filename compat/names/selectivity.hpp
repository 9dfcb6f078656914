#pragma once

#ifndef TABLIER_NO_OLD_NAMES
namespace tablier::alphabeta {
inline constexpr int kDeepestStanding = kReverseFutilityDepth;
inline constexpr int kShallowestTrial = kProbCutDepth;
constexpr Score standing_margin(int depth) { return reverse_futility_margin(depth); }
constexpr int trial_depth(int depth) { return probcut_depth(depth); }
constexpr Score trial_margin(int depth) { return probcut_margin(depth); }
}  // namespace tablier::alphabeta
#endif
