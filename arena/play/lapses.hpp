#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace tablier {

/// Faults of an agent that need not cost it a game, but that bear on what its results are worth.
struct Lapses {
  std::int64_t overruns = 0;          ///< Moves that took longer than its clock had left.
  double overrun_seconds = 0;         ///< By how much, in all.
  std::int64_t random_fallbacks = 0;  ///< See `Agent::random_fallbacks`.

  Lapses& operator+=(const Lapses& more);

  /// A sentence about the agent for each sort of lapse that it had.
  std::vector<std::string> sentences(std::string_view name) const;
};

}  // namespace tablier
