#pragma once

#include "engine/game.hpp"
#include "engine/record.hpp"
#include "engine/records/pdn_syntax.hpp"

namespace tablier::pdn {

/// Checks every line of a game, and fills in the record's start, moves and ending. A set-up that
/// repeats the position on the board continues the line. Any other starts the record afresh, and
/// the tag BeforeSetup keeps what came before.
void read_lines(const Game& dames, WrittenGame& game, GameRecord& record);

}  // namespace tablier::pdn
