#pragma once

#include <memory>

#include "agents/reference/frozen_network.hpp"
#include "agents/reference/ladder.hpp"
#include "search/turn.hpp"

namespace tablier::reference {

/// How a rung finds its move. It is a function of the turn and the random numbers alone.
class FrozenSearch {
 public:
  virtual ~FrozenSearch() = default;
  /// `moves` are the legal ones, in an order that breaks ties; in a puck game there are none.
  virtual Move choose(const Turn& turn, const MoveList& moves, Rng& rng) = 0;
};

/// For two seats without chance. `effort` is a limit in nodes, past the first ply and its captures;
/// 0 leaves those captures out.
std::unique_ptr<FrozenSearch> frozen_alphabeta(const Game& game, FrozenNetwork network,
                                               const Rung& rung);

/// For games with chance. With dice it looks one ply ahead. With hidden cards `effort` is the
/// number of deals in which the policy's first choices are tried, and with pucks that of the shots.
std::unique_ptr<FrozenSearch> frozen_sampling(const Game& game, FrozenNetwork network,
                                              const Rung& rung);

}  // namespace tablier::reference
