#pragma once

#include "engine/record.hpp"
#include "engine/records/pdn_syntax.hpp"

// What a game of PDN says of itself, whatever its moves.

namespace tablier::pdn {

/// Fills in the players, the result and the tags. Slips are noted in `game`, and a score that was
/// taken for its last move becomes its terminator.
void read_heading(WrittenGame& game, GameRecord& record);

}  // namespace tablier::pdn
