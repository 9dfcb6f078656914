#pragma once

#include <vector>

#include "engine/game.hpp"
#include "engine/games/pucks/shot_rules.hpp"

namespace tablier::pucks {

/// One disc during a shot.
struct Track {
  Seat owner;
  Vector start;  ///< In mm.
  /// Between its collisions. It rests outside their times, and all through if there are none.
  std::vector<Segment> segments;
  bool falls;  ///< Whether its last segment ends on an edge, over which it goes.
};

/// The shared rules of any of the three puck games.
const ShotRules& table_of(const Game& game);

/// What `game.play(aimed, slip)` does on the board, where `aimed` is the state after a shot, at
/// which chance acts, and `slip` is its outcome. The tracks are of the position's discs in their
/// order, then of the one shot, before the rules remove any disc or clear the board.
std::vector<Track> trajectory(const Game& game, const State& aimed, Move slip);

}  // namespace tablier::pucks
