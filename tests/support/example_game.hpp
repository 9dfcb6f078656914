#pragma once

#include "engine/game.hpp"

namespace tablier {

/// The game of docs/adding-a-game.md, which is not in the list of games.
GameEntry four_in_a_row_game();

}  // namespace tablier
