#pragma once

#include <algorithm>
#include <array>
#include <initializer_list>
#include <optional>
#include <span>

#include "engine/shot.hpp"
#include "engine/support/bits.hpp"
#include "engine/types.hpp"

namespace tablier {

/// A move or a part of one, by a number that means the same in every position of its game.
using Action = int;
inline constexpr int kMaxActions = 4096;

/// The actions of one move, or its first few. The longest is a chain that takes 23 pieces.
using ActionPath = FixedList<Action, 32>;
using Actions = std::span<const Action>;

/// Where a path leads: to a whole move, or on by one of some actions.
struct Continuations {
  std::optional<Move> move{};
  std::array<Bits, kMaxActions / 64> next{};  ///< A bit for each action.

  bool allows(Action action) const {
    return action >= 0 && action < kMaxActions && has(next[action / 64], action % 64);
  }
  void allow(Action action) { next.at(action / 64) |= bit(action % 64); }

  /// Takes note of `way`, which plays `whole`, if it starts with `path`.
  void add(Actions path, Move whole, Actions way) {
    if (way.size() < path.size() || !std::equal(path.begin(), path.end(), way.begin())) return;
    if (way.size() == path.size()) {
      move = whole;
    } else {
      allow(way[path.size()]);
    }
  }
  void add(Actions path, Move whole, std::initializer_list<Action> way) {
    add(path, whole, Actions(way.begin(), way.size()));
  }
};

/// The action of a puck game: a shot's place, angle and distance, each from -1 (the least that is
/// legal) to 1 (the most).
using ShotAction = std::array<float, 3>;

/// The nearest shot. Refuses a number out of range.
Move shot_of(const ShotSpace& space, const ShotAction& action);

}  // namespace tablier
