#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "arena/gauge/estimate.hpp"
#include "train/run/checkpoint.hpp"
#include "train/selfplay/self_play.hpp"
#include "train/tensorboard.hpp"

namespace tablier {

/// A network's Elo, with its 95% margin.
struct NetworkRating {
  double elo = 0;
  double error = 0;
  bool best = false;
  /// Past an end of the ladder `elo` is only a bound.
  ScaleRating::Sort bound = ScaleRating::Sort::Rating;
  std::string scale{};  ///< The ladder's name, or the anchors.
  std::int64_t games = 0;
  double seconds = 0;     ///< That the rating took.
  std::string warning{};  ///< Why it is not to be trusted, if so.

  std::string text() const;
};

/// What one generation did.
struct GenerationReport {
  PlayCounts played;
  Losses losses;
  double learning_rate = 0;
  std::int64_t trained = 0;  ///< Samples drawn.
  double seconds = 0;
  std::optional<NetworkRating> rating;
  /// The time of the learner's tasks, added up, and what they would take on any number of threads.
  double learning_seconds = 0;
  double learning_span = 0;
};

/// A line of metrics.jsonl, with its end.
std::string metrics_line(const Counters& counters, const GenerationReport& report, int seats);

/// Whether the last of such lines has no rating, and a way to give it one.
bool ends_unrated(std::string_view lines);
void rate_last_line(std::string& lines, const NetworkRating& rating);

/// The figures of the last rating in such lines that made its network the best.
std::optional<NetworkRating> best_rating(std::string_view lines);

/// The key under which `elo` stands: "elo", "elo_above" or "elo_below".
const char* elo_key(ScaleRating::Sort bound);

/// The numbers of such lines, for TensorBoard. The run began `began` seconds after 1970.
std::vector<TensorBoardScalar> metric_scalars(std::string_view lines, double began);

}  // namespace tablier
