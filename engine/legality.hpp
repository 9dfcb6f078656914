#pragma once

#include <string_view>

#include "engine/game.hpp"

// The part of reading a move that is the same in every game, compiled once.

namespace tablier {

/// Refuses `text` if the game is over, or if it is a move where an outcome is due, or the reverse.
void check_turn(const Game& game, const State& state, std::string_view text);

/// The listed move or outcome that prints as `text`, in any letter case.
Move find_listed(const Game& game, const State& state, std::string_view text);

/// Refuses a move, read from `text`, that is not legal in `state`.
void check_legal(const Game& game, const State& state, Move move, std::string_view text);

}  // namespace tablier
