#pragma once

#include <atomic>
#include <cstdint>
#include <vector>

#include "arena/parallel/worker_pool.hpp"
#include "arena/play/schedule.hpp"
#include "arena/ratings/fit.hpp"
#include "arena/tournament/config.hpp"

namespace tablier {

/// Loads every game, agent and opening, so that a mistake shows before anything is played.
std::vector<Schedule> plan_tournament(const TournamentConfig& config);

/// How a tournament went. Only the worker pool's leader gets the ratings and the counts.
struct Standings {
  /// Of all that the store holds of the tournament's games, earlier players included.
  Ratings ratings;
  std::int64_t found = 0;  ///< Games of the schedule that were in the store.
  std::int64_t played = 0;
  bool interrupted = false;
};

/// Plays what the store lacks, and rates it all. Every process of the worker pool must call it.
Standings play_tournament(const TournamentConfig& config, const WorkerPool& workers,
                          const std::atomic<bool>* stop = nullptr);

/// The same, with the schedules that `plan_tournament` has already made of `config`.
Standings play_tournament(const TournamentConfig& config, const std::vector<Schedule>& schedules,
                          const WorkerPool& workers, const std::atomic<bool>* stop = nullptr);

}  // namespace tablier
