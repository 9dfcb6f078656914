#pragma once

#include <cstdint>
#include <optional>

#include "agents/agent.hpp"
#include "search/exact/solution.hpp"

namespace tablier {

/// What one decision gave up against the best, in the table's measure of worth; and what a move
/// picked at random would have, on average.
struct Judgement {
  double cost = 0;
  double random_cost = 0;
  double random_share = 0;  ///< Of the moves that are best.
};

/// Has the agent decide in one position where the moves differ in worth. The position is picked
/// from a game of its own, in which half the moves are random and half are best, so that each seed
/// gives an independent sample. Nothing if a thousand games have no such position.
std::optional<Judgement> judge_decision(const exact::Solution& solution, Agent& agent,
                                        std::uint64_t seed);

}  // namespace tablier
