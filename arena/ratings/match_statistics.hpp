#pragma once

#include <array>
#include <cstdint>
#include <map>

namespace tablier {

/// Single games, from one player's view.
struct WinsDrawsLosses {
  std::int64_t wins = 0;
  std::int64_t draws = 0;
  std::int64_t losses = 0;
};

/// How often one player made each score in a match's sets, which all have as many games.
class SetScores {
 public:
  explicit SetScores(int games_per_set) : games_per_set_(games_per_set) {}

  static SetScores of_games(const WinsDrawsLosses& games);
  /// The counts of pairs that scored 0, 1/2, 1, 3/2 and 2.
  static SetScores of_pairs(const std::array<std::int64_t, 5>& pairs);

  /// `score` is the mean over the set's games, from 0 to 1.
  void add(double score, std::int64_t times = 1);

  int games_per_set() const { return games_per_set_; }
  std::int64_t sets() const { return sets_; }
  const std::map<double, std::int64_t>& counts() const { return counts_; }

 private:
  int games_per_set_;
  std::int64_t sets_ = 0;
  std::map<double, std::int64_t> counts_;
};

/// A match in figures, with 95% margins. All are finite, and no margin is 0, whatever the scores.
struct MatchStatistics {
  double score = 0;
  double score_error = 0;
  double elo = 0;
  double elo_error = 0;
  double normalised_elo = 0;
  double normalised_elo_error = 0;
  double los = 0;  ///< The likelihood of superiority, from 0 to 1.
  /// A score of 100% or 0%, whose Elo is that of the match with one draw added.
  bool extreme = false;
};

MatchStatistics match_statistics(const SetScores& scores);

}  // namespace tablier
