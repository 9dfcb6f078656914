#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <string>

#include "arena/parallel/worker_pool.hpp"
#include "arena/play/schedule.hpp"

namespace tablier {

class Store;

/// What becomes of the games of a schedule.
struct RunOptions {
  /// The leader's. It gets each game as it ends, and those that it holds are not played again.
  Store* store = nullptr;
  bool keep_moves = false;                  ///< Even without a store.
  const std::atomic<bool>* stop = nullptr;  ///< Once set, games in progress are given up.
  /// Shows progress under this label, and warns of forfeits. Empty for silence.
  std::string label{};
  /// On the leader, one call at a time: the stored games, which come without their moves, then the
  /// new ones as they end. False stops the schedule.
  std::function<bool(PlayedGame)> on_game{};
  /// Ends the line of progress.
  std::function<std::string()> note{};
};

/// How a schedule went. Only the leader knows the counts.
struct RunReport {
  std::int64_t found = 0;  ///< In the store.
  std::int64_t played = 0;
  bool interrupted = false;
};

/// Plays a set at every table, then the next, so that a stopped schedule is about even. Every
/// process of the worker pool must call it, with the same schedule.
RunReport run_schedule(const Schedule& schedule, const RunOptions& options,
                       const WorkerPool& workers);

}  // namespace tablier
