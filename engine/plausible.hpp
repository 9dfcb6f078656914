#pragma once

#include "engine/game.hpp"

namespace tablier {

/// A random move; in a puck game, a random shot of those worth a look, since most uniform ones
/// leave the board.
inline Move plausible_move(const Game& game, const State& state, Rng& rng) {
  return game.shots() != nullptr ? game.shots()->propose(state, rng) : game.random_move(state, rng);
}

}  // namespace tablier

#include "compat/names/plausible.hpp"
