#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "arena/play/match.hpp"
#include "arena/tune/parameter.hpp"

namespace tablier {

struct TuneOptions {
  std::vector<Parameter> parameters;
  std::int64_t games = 4000;  ///< Of the tuning, in whole pairs.
  int batch = 8;              ///< The pairs that are played at once, from the same values.
  /// The closing test. Its seed, limits, openings, store, stop and label serve the tuning too.
  MatchOptions test{};
  /// Makes the player with some values. Its name must tell them apart.
  std::function<Player(const std::vector<double>&)> player_with{};
  Player first{};  ///< The agent as it was given, whom the closing test is against.
};

struct Tuning {
  std::vector<double> values{};
  std::int64_t games = 0;
  std::string first_spec{};
  std::string tuned_spec{};
  /// The tuned values against the first, in new games. None if they are the same, or if the tuning
  /// was interrupted.
  std::optional<Match> test{};
  bool interrupted = false;
};

/// Tunes by SPSA. Every step follows from the seed and the results before it, so a store that holds
/// those results resumes it. Every process of the pool must make this call.
Tuning tune(const GamePtr& game, const TuneOptions& options, const WorkerPool& workers);

}  // namespace tablier
