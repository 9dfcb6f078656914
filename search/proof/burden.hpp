#pragma once

#include "search/proof/prover.hpp"

namespace tablier::proof {

/// Guesses how much is left to prove behind a state, if a seat is not to lose. A quiet state counts
/// 1, and each capture that is forced on the way makes it less. A search cannot tell this: it sees
/// the worst reply, and not how many replies are hard.
class Burden {
 public:
  Burden(const Tools& tools, Seat seat) : tools_(tools), seat_(seat), space_(tools, seat, false) {}

  /// 0 if the seat can force play into the table, and holds there. It may make so many `offers`:
  /// quiet moves after which the other must capture.
  float of(const State& state, int offers) const;

  /// Of the state after a move, with one offer. It is bounded, as bad looks may deceive.
  float after(const State& state, Move move) const;

 private:
  float through(const State& state, Move move, int offers) const;
  float after_best_offer(const State& state, const MoveList& moves, int offers) const;
  bool must_capture(const State& state, const MoveList& moves) const;

  const Tools& tools_;
  Seat seat_;
  Space space_;
};

}  // namespace tablier::proof
