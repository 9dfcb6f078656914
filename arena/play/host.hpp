#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <vector>

#include "arena/play/schedule.hpp"

namespace tablier {

/// Plays any game of a schedule, on one thread. An agent is kept for as long as its player stays
/// in the games that follow. Outside engines, which are slow to start, are kept beyond that.
class Host {
 public:
  /// The schedule, and the flag if any, must outlive it.
  Host(const Schedule& schedule, bool keep_moves, const std::atomic<bool>* stop)
      : schedule_(&schedule), keep_moves_(keep_moves), stop_(stop) {}

  /// A pure function of the schedule, the table and the number. Nothing if it was stopped.
  std::optional<PlayedGame> play(const Matchup& table, std::int64_t number);

  /// The luck of a game of that table, which has its moves. The schedule must have a judge.
  GameLuck luck_of(const Matchup& table, const PlayedGame& game) const;

 private:
  struct Kept {
    int player = 0;
    std::unique_ptr<Agent> agent;
  };

  Playthrough opening_of(const Matchup& table, std::int64_t set) const;
  Kept fetch(int player);

  const Schedule* schedule_;
  bool keep_moves_;
  const std::atomic<bool>* stop_;
  std::vector<Kept> idle_;  ///< The longest idle first.
};

}  // namespace tablier
