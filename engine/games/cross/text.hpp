#pragma once

#include <string>

#include "engine/games/common/keyed_fields.hpp"
#include "engine/games/cross/board.hpp"

namespace tablier::cross {

/// `turn=0:pieces=0,0,12,30/0,0,0,84`.
std::string pieces_text(const SeatPlan& table, const Board& board, Seat turn);

/// Reads the field `pieces`. Refuses a wrong number of pieces and a step off the path.
Board parse_pieces(const SeatPlan& table, const KeyedFields& fields);

/// The cross, and under it each seat's steps.
std::string picture(const SeatPlan& table, const Board& board);

}  // namespace tablier::cross
