#pragma once

#include "app/web/fields.hpp"
#include "app/web/replies.hpp"

// A move that is entered on the board, a part at a time.

namespace tablier::web {

/// A ply with no part entered.
Look look_at(const Table& table, Seat viewer, int ply);

/// Plays a legal move at a ply where one may be made, and looks at what follows it.
Look play_at(Table& table, Seat viewer, int ply, Move move);

/// Follows the field `parts`, each the number of a choice, and then any chain of parts that takes
/// a piece from the spot `from` to the spot `to`. Plays the move if they complete one; otherwise
/// the table stays as it is, and the look shows the move partway.
Look enter_parts(Table& table, Seat viewer, int ply, const Fields& fields);

/// What the seat that acts at that ply can see.
State movers_view(const Table& table, int ply);

}  // namespace tablier::web
