#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "arena/ratings/running_sums.hpp"

namespace tablier {

/// A rating on a ladder's scale. Past either end of the ladder there is only a bound.
struct ScaleRating {
  enum class Sort : std::uint8_t { Rating, Above, Below };

  Sort sort = Sort::Rating;
  double elo = 0;    ///< The rating, or the bound.
  double error = 0;  ///< A rating's 95% margin.
};

/// When a gauge has played enough: at the margin or at the most sets, but not before the least.
struct GaugeGoal {
  double margin = 50;
  std::int64_t least_sets = 0;
  std::int64_t most_sets = INT64_MAX;
};

/// Some sets to be played against one rung, which is counted from 0.
struct GaugeRound {
  int rung = 0;
  std::int64_t sets = 0;
};

/// The statistics of a gauge: where to play next, when to stop, and what the scores say.
class LadderEstimate {
 public:
  /// How far past the last rung a rating is still given: about where the next rung would stand.
  static constexpr double kReach = 200;

  /// `elos` are the rungs' ratings, rising. The search starts near `guess`.
  LadderEstimate(std::vector<double> elos, double guess);

  /// A set's score, whose expectation is that of the difference in Elo.
  void add(int rung, double score) { scores_[rung].add(score); }

  /// Nothing once the goal is met.
  std::optional<GaugeRound> next_round(const GaugeGoal& goal) const;

  /// Takes at least one set.
  ScaleRating rating() const;

  const RunningSums& scores(int rung) const { return scores_[rung]; }
  std::int64_t sets() const;

 private:
  struct Interval {
    double low;
    double elo;
    double high;
  };

  double surplus(double elo) const;
  double information(double elo) const;
  Interval interval() const;
  int next_rung() const;

  std::vector<double> elos_;
  std::vector<RunningSums> scores_;
  double guess_;
};

}  // namespace tablier
