#pragma once

#include <cstdint>

#include "search/turn.hpp"

namespace tablier {

/// A way of finding a move. One thread at a time may use it, and its game must outlive it.
class Searcher {
 public:
  virtual ~Searcher() = default;

  /// Forgets everything, so that what follows depends on `seed` alone. Cheap: a match calls it for
  /// every game.
  virtual void reset(std::uint64_t seed) = 0;

  /// Searches within `limits`, of which at least one is set, and gives the best `lines` moves, or
  /// all if there are fewer. However small the limits, there is a first candidate.
  virtual Analysis search(const Turn& turn, const Limits& limits, int lines) = 0;
};

}  // namespace tablier
