#pragma once

#include <vector>

#include "arena/ratings/groups.hpp"

namespace tablier {

/// All that counting tells of each player, in the pool's numbering: games, scores, points and
/// meetings. A player in several seats of a game has played one game, with their mean result.
std::vector<RatedPlayer> tally_players(const PoolGames& games);

/// Whether any game's points differ from 1 for a win, -1 for a loss and 0 for a draw.
bool played_for_points(const PoolGames& games);

}  // namespace tablier
