#pragma once

#include <functional>

#include "search/exact/solution.hpp"

// The three solvers behind `solve`, and the readers of their tables.

namespace tablier::exact {

/// Retrograde analysis, a position at a time. The table is that of `Distances`.
Tablebase retrograde(const EndgameIndex& index, const SolveOptions& options);
std::shared_ptr<const Solution> open_endgames(const Game& game,
                                              const std::shared_ptr<const EndgameIndex>& index,
                                              Tablebase table);

/// Retrograde analysis on matrices of bits, 512 positions at a time. So is this table.
Tablebase sweep_pairs(const PairIndex& index, const SolveOptions& options);
std::shared_ptr<const Solution> open_pairs(const Game& game,
                                           const std::shared_ptr<const PairIndex>& index,
                                           Tablebase table);

/// Value iteration. The sections are the codes in rising order; their values; and in a race, for
/// each code, its chance of finishing within 1, 2, ... turns, in 65535ths.
Tablebase iterate_values(const Game& game, const DiceIndex& index);
std::shared_ptr<const Solution> open_dice(const Game& game,
                                          const std::shared_ptr<const DiceIndex>& index,
                                          Tablebase table);

/// Calls `work(job, thread)` for each job, on the calling thread, which is number 0, and others.
void share_out(std::size_t jobs, int threads, const std::function<void(std::size_t, int)>& work);

}  // namespace tablier::exact
