#pragma once

#include <string>
#include <vector>

#include "arena/ratings/fit.hpp"

namespace tablier {

/// The games of players whom results connect.
struct PoolGames {
  TableShape shape;
  std::vector<std::string> names;
  /// Players are numbered as in `names`. The rows of a set stand together, and each has a set.
  std::vector<ResultRow> rows;
};

/// The `joined` players are in one pool, whether or not games connect them. Refuses a pool of more
/// than `Pool::kMostPlayers`.
std::vector<PoolGames> connected_pools(const ResultTable& table,
                                       const std::vector<Anchor>& joined = {});

/// Each game of more than two sides as games of two, one for each two seats of different players.
/// Seats that share the last place behind another were never compared.
PoolGames as_duels(const PoolGames& games);

/// Who took something from whom in a pool.
struct Dominance {
  /// For each player, the lowest number in its group: those from whom a chain of wins and draws
  /// leads to it and back. Results bound the gaps within a group, and no others.
  std::vector<int> group;
  std::vector<Extreme> extreme;
};

Dominance dominance_of(const PoolGames& games);

}  // namespace tablier
