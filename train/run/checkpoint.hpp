#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "agents/network/network.hpp"
#include "train/config.hpp"
#include "train/learner/messages.hpp"
#include "train/replay.hpp"

namespace tablier {

/// How far a run has come. Every random stream is made from the seed and one of these numbers, so
/// they are the streams' state too.
struct Counters {
  std::int64_t generation = 0;
  std::int64_t games = 0;
  std::int64_t samples = 0;
  std::int64_t steps = 0;
  std::int64_t next_games = 0;   ///< In the coming generation.
  std::int64_t last_rating = 0;  ///< The generation of the last one that fell due.
  double seconds = 0;
  double cpu_seconds = 0;  ///< Of the leader, and of `tablier-learner` if it runs.
  /// Those of self-play. None in a run that began before they were counted.
  std::optional<std::int64_t> simulations = 0;
};

/// A network as it was after some generation.
struct Snapshot {
  std::int64_t generation = 0;
  Network network;

  std::string name() const;
};

/// All that a run needs to go on as if it had never stopped.
struct Checkpoint {
  TrainConfig config;
  Counters counters;
  Network newest;    ///< As the learner left it.
  Network averaged;  ///< What the run saves, rates and by default plays with.
  Moments moments;
  Replay replay;
  std::deque<Snapshot> older;
  std::optional<Snapshot> best;
  std::int64_t keep_every = 0;  ///< Generations between the networks under networks/, if any.
  std::string rated_games;      ///< A JSON line for each game played for a rating.
  std::string metrics;          ///< The lines of metrics.jsonl.
};

/// The start of a run: from nothing, or from the network that the config names.
Checkpoint first_checkpoint(const Game& game, const TrainConfig& config);

void write_checkpoint(const std::string& path, const Checkpoint& checkpoint);

/// Refuses one that is damaged, or from a newer version.
Checkpoint parse_checkpoint(std::string_view bytes);
Checkpoint read_checkpoint(const std::string& path);

}  // namespace tablier
