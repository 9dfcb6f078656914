#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace tablier {

/// The numbers of one line of `metrics.jsonl`, by key. True is 1 and false 0; the items of a list
/// are `seat_shares.0`, `seat_shares.1` and so on; a null is left out.
using RunMetrics = std::map<std::string, double, std::less<>>;

/// What a training run's folder tells of it, whether or not it is still going.
struct TrainingRun {
  std::string name;  ///< The last part of the folder's path.
  std::string game;
  std::string seed;
  /// The values of `config.toml` as text, by `table.key`, without the seed and the version.
  /// Runs for which these are equal differ only in seed.
  std::map<std::string, std::string> settings;
  std::vector<RunMetrics> generations;
  std::string scale{};  ///< Names what its ratings are measured against.
};

/// Passes over a last line that is still being written. Refuses any other that can't be read.
TrainingRun read_training_run(const std::string& folder);

}  // namespace tablier
