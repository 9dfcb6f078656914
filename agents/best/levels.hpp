#pragma once

#include <memory>

#include "agents/agent.hpp"

namespace tablier {

inline constexpr int kTopLevel = 10;

/// How `best` plays at one level.
struct Level {
  Limits limits;
  double slips = 0;  ///< The share of its moves that are random.
};

/// For a `number` from 1 to `kTopLevel`.
Level level_of(Kind kind, int number);

/// An agent that plays a random move in that share of its turns. Its analysis stays honest.
std::unique_ptr<Agent> with_slips(GamePtr game, std::unique_ptr<Agent> agent, double share);

}  // namespace tablier
