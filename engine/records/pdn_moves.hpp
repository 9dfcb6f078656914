#pragma once

#include <optional>
#include <vector>

#include "engine/games/dames/board.hpp"
#include "engine/records/pdn_syntax.hpp"

namespace tablier::pdn {

/// The position of a FEN tag. The first move settles a side to move of `?`.
dames::Position parse_fen(std::string_view fen, const Variation& moves);

/// Whether a written move is legal in a position.
bool fits(const dames::Position& position, std::string_view text);

/// Tries a game's moves on the board, draw rules aside. A bad move becomes the game's fault; one in
/// a variation, and a wrong separator, are noted as slips.
std::vector<Move> settle_moves(const dames::Position& start, WrittenGame& game);

}  // namespace tablier::pdn
