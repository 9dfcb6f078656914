#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/game.hpp"

// Dames as the Hub protocol writes it. Every state here is one of dames.

namespace tablier::dames {

/// A move by the numbers of its squares, from 1 to 50.
struct MoveSquares {
  int from;
  int to;
  std::vector<int> taken;  ///< Lowest first.
};

MoveSquares squares_of(Move move);

/// `32-28`, or from, to and the squares taken: `28x19x23`.
std::string hub_move(Move move);

/// Takes the squares taken in any order, or none if the ends are enough. Refuses an illegal move.
Move parse_hub_move(const Game& game, const State& state, std::string_view text);

/// `W` or `B` to move, then for each square `w`, `b`, `W`, `B` or `e`.
std::string hub_position(const State& state);

/// Takes the side in either case. Refuses an impossible position.
State parse_hub_position(const Game& game, std::string_view text);

}  // namespace tablier::dames
