#pragma once

#include <memory>
#include <span>
#include <string>

#include "agents/agent.hpp"

namespace tablier {

inline constexpr int kTopLevel = 10;

/// From this skill on, `best` never gives a piece away for nothing.
inline constexpr double kCarefulSkill = 0.2;

/// How `best` plays at one level.
struct Level {
  Limits limits;
  double slips = 0;  ///< The share of its moves that are random.
  /// The loss, in log-odds, that it often fails to see; or how far its hand errs, in usual errors.
  double noise = 0;
  int lines = MoveList::kCapacity;  ///< The most moves that it thinks of.
  double care = 0;  ///< Without chance: how often it checks that a move gives no piece away.
};

/// For a `skill` from 0 to 1, which is the top level's. As it rises the noise falls, and the search
/// grows.
Level level_of_skill(Kind kind, double skill);

/// For a `number` from 1 to `kTopLevel`, in even steps of skill.
Level level_of(Kind kind, int number);

/// The skill of a level: in even steps of rating where the game has a scale, or else of skill.
double skill_of_level(const Game& game, int number);

/// A level's plain name, in the language in force.
std::string level_title(int number);

/// Each level's rating on the game's fixed scale, from level 1. Empty if it has no such scale.
std::span<const int> level_ratings(const Game& game);

/// An agent that errs as the level says; the limits are the caller's to set. Its analysis stays
/// honest.
std::unique_ptr<Agent> at_level(GamePtr game, std::unique_ptr<Agent> agent, const Level& level);

/// An agent that plays a random move in that share of its turns. Its analysis stays honest.
std::unique_ptr<Agent> with_slips(GamePtr game, std::unique_ptr<Agent> agent, double share);

}  // namespace tablier
