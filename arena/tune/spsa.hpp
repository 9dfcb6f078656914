#pragma once

#include <cstdint>
#include <vector>

#include "arena/tune/parameter.hpp"

namespace tablier {

/// Simultaneous perturbation stochastic approximation. Each trial moves every parameter a little,
/// one way for one player and the other way for its opponent, and the values follow the winner.
/// The steps don't depend on how many trials there will be, so a longer tuning extends a shorter.
class Spsa {
 public:
  /// The values of two players, who are to play a pair of games.
  struct Trial {
    std::vector<double> plus;
    std::vector<double> minus;
  };

  explicit Spsa(std::vector<Parameter> parameters);

  Trial propose(Rng& rng) const;
  /// `score` is that of `trial.plus`.
  void learn(const Trial& trial, double score);

  /// The mean over the later half of the trials, which is steadier than where the last one led.
  std::vector<double> tuned() const;

 private:
  double reach(const Parameter& parameter) const;

  std::vector<Parameter> parameters_;
  std::vector<std::vector<double>> path_;  ///< The first values, and those after each trial.
};

}  // namespace tablier
