#pragma once

#include <atomic>
#include <vector>

#include "agents/agent.hpp"

namespace tablier::web {

/// The analyst's opinion of one decision, as values to the seat that made it.
struct Verdict {
  int ply = 0;
  Seat seat = 0;
  Move best{};
  float value = 0.5F;  ///< Of the best move.
  float loss = 0;      ///< How much less the move played was worth.
};

/// Judges the decisions of a game that were not forced, each from its own seat's view. Its limits
/// are in nodes or depth, so that it repeats, and are sized to take about `seconds` in all. Once
/// stopped it returns those that it has.
std::vector<Verdict> review_game(const Playthrough& played, Agent& analyst, double seconds,
                                 const std::atomic<bool>& stop);

}  // namespace tablier::web
