#pragma once

#include "agents/agent.hpp"
#include "arena/parallel/worker_pool.hpp"
#include "search/proof/strategy.hpp"

namespace tablier {

struct BookOptions {
  std::size_t positions = 0;
  /// Picks the book's moves, and says which replies are likely. `claims` take over both for a
  /// win. For a draw they give the moves, and it may turn one down.
  AgentMaker agent{};
  std::span<const Claim> claims{};
};

/// A book of the positions that are likeliest to be met from the start, in either seat, by a player
/// who follows it. Threads don't change it.
Strategy make_book(const Game& game, const BookOptions& options, const WorkerPool& workers);

}  // namespace tablier
