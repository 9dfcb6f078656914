#pragma once

#include <vector>

#include "engine/actions/layout.hpp"

namespace tablier {

/// The actions that may come next, in rising order.
std::vector<Action> allowed_actions(const Continuations& continuations);

/// One way to play a legal move.
struct ActionWay {
  Move move;
  ActionPath path;
};

/// Every way that starts with `path`, in the order of their actions.
std::vector<ActionWay> action_ways(const GameLayout& layout, const State& state,
                                   const ActionPath& path = {});

/// The action that `shot_of` turns into this shot.
ShotAction action_of(const ShotSpace& space, Move shot);

}  // namespace tablier
