#pragma once

#include <memory>
#include <span>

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

/// Each level's rating on the game's fixed scale, from level 1. Empty if it has no such scale.
std::span<const int> level_ratings(const Game& game);

/// An agent that plays a random move in that share of its turns. Its analysis stays honest.
std::unique_ptr<Agent> with_slips(GamePtr game, std::unique_ptr<Agent> agent, double share);

}  // namespace tablier
