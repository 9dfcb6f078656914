#pragma once

#include "search/exact/solution.hpp"

namespace tablier::exact {

/// The positions that play reaches from an index's roots, numbered as they are found, and the moves
/// between them. Number 0 is the finished game.
struct DiceGraph {
  /// A move, in four bytes.
  struct Edge {
    std::uint32_t to : 30;
    std::uint32_t ends_turn : 1;  ///< Winning does.
    std::uint32_t last : 1;       ///< Of the moves of its throw.
  };

  /// The moves of a run of positions: by position, then by throw.
  struct Run {
    std::uint32_t first;
    std::uint32_t end;
    std::vector<Edge> edges;
  };

  std::vector<double> odds;  ///< Of each throw.
  std::vector<DiceIndex::Code> codes;
  std::vector<Run> runs;
};

DiceGraph explore(const Game& game, const DiceIndex& index);

}  // namespace tablier::exact
