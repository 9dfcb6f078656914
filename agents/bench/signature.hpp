#pragma once

#include <cstdint>

#include "engine/game.hpp"

namespace tablier {

/// What some fixed searches over the hand-written evaluation did. It is the same under any `-march`
/// and level of optimisation, and changes only when a search or a game does.
struct SearchSignature {
  std::int64_t nodes = 0;
  /// A hash of the moves that they chose, since a tree search always does the simulations asked.
  std::uint64_t moves = 0;
};

SearchSignature search_signature(const GamePtr& game);

}  // namespace tablier
