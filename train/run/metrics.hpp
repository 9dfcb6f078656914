#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "train/run/checkpoint.hpp"
#include "train/selfplay/self_play.hpp"
#include "train/tensorboard.hpp"

namespace tablier {

/// A network's Elo over the first anchor, with its 95% margin.
struct NetworkRating {
  double elo = 0;
  double error = 0;
  bool best = false;
};

/// What one generation did.
struct GenerationReport {
  PlayCounts played;
  Losses losses;
  double learning_rate = 0;
  std::int64_t trained = 0;  ///< Samples drawn.
  double seconds = 0;
  std::optional<NetworkRating> rating;
};

/// A line of metrics.jsonl, with its end.
std::string metrics_line(const Counters& counters, const GenerationReport& report, int seats);

/// Whether the last of such lines has no rating, and a way to give it one.
bool ends_unrated(std::string_view lines);
void rate_last_line(std::string& lines, const NetworkRating& rating);

/// The numbers of such lines, for TensorBoard. The run began `began` seconds after 1970.
std::vector<TensorBoardScalar> metric_scalars(std::string_view lines, double began);

}  // namespace tablier
