#pragma once

#include "engine/playthrough.hpp"
#include "engine/record.hpp"

namespace tablier {

/// The record of a game so far, with its result and ending if it is over. The caller adds who
/// played.
GameRecord record_of(const Playthrough& playthrough);

/// Plays a record of `game` through. Refuses a bad move, naming it, and a result or an ending that
/// the moves contradict.
Playthrough replay(const Game& game, const GameRecord& record);

/// Whether a record says that the game itself ended play, and not a player or a referee.
bool claims_natural_end(const GameRecord& record);

/// Whether two results put the seats in the same order.
bool same_order(const Result& one, const Result& other, int seats);

}  // namespace tablier
