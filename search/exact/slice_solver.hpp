#pragma once

#include <functional>
#include <memory>

#include "engine/sliced_index.hpp"
#include "search/pages.hpp"

namespace tablier::exact {

/// A slice whose cells are final: any that is not decided is a draw. The plies of the others are
/// those until an exit is taken, the loser holding out as long as it can.
struct SolvedSlice {
  int slice;
  std::unique_ptr<Pages> memory;
  std::span<std::uint16_t> cells;
};

/// Solves a slice and its twin by retrograde analysis. Threads don't change the result.
/// `progress` hears of the share that is done, on the calling thread.
std::vector<SolvedSlice> solve_slice(const SlicedIndex& index, int slice,
                                     SlicedIndex::Solved solved, int threads,
                                     const std::function<void(double)>& progress);

/// What that takes for each position, beside the slices that it needs.
inline constexpr double kBytesToSolve = 2.375;

}  // namespace tablier::exact
