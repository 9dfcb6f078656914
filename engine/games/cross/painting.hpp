#pragma once

#include "engine/games/cross/board.hpp"
#include "engine/paint/painter.hpp"

namespace tablier::cross {

/// Who looks at the cross, and whose steps are its spots.
struct Sight {
  Seat viewer;
  Seat moved;
};

/// The cloth with every piece, the viewer's arm at the bottom. A piece on its way home lies on its
/// side, as the custom is.
paint::Picture paint_cross(const SeatPlan& table, const Board& board, Sight sight);

/// The middle of the room for a seat's dice, in its corner.
paint::Point throwing_place(const SeatPlan& table, Seat seat, Seat viewer);

}  // namespace tablier::cross
