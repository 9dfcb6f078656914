#pragma once

#include "search/exact/solution.hpp"
#include "search/proof/strategy.hpp"

// The checks of proofs and tables. They use the rules, and none of the code that searches or
// solves.

namespace tablier {

struct CheckedClaim {
  std::uint64_t positions = 0;  ///< Where the claim's seat moves.
  std::uint64_t table_leaves = 0;
  /// Of a win: the most plies before the end or the table, and the most in a row that could be
  /// undone.
  int longest = 0;
  int longest_reversible = 0;
};

/// Plays the strategy against every reply. Refuses a claim that it does not bear out. `table` may
/// be null; where it has a position, it is believed.
CheckedClaim check_claim(const Game& game, const State& root, const Claim& claim,
                         const exact::Solution* table);

/// Refuses a table whose verdict on a state does not follow from those after its moves. A win
/// must also come nearer. If that holds of every state, the table is right.
void check_verdict(const exact::Solution& table, const State& state);

}  // namespace tablier
