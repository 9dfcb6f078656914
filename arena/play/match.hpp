#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "arena/parallel/worker_pool.hpp"
#include "arena/play/adjusted_tally.hpp"
#include "arena/play/schedule.hpp"
#include "arena/play/tally.hpp"
#include "arena/ratings/sprt.hpp"

namespace tablier {

class Store;

struct MatchOptions {
  std::int64_t games = kDefaultGames;  ///< Exactly so many, even if the last set is short.
  std::uint64_t seed = 1;
  TimeControl pace{};
  Openings openings{};
  bool keep_games = true;   ///< Whether to return every game, or only the summary.
  bool keep_moves = false;  ///< Whether those that are played now have their moves.
  Store* store = nullptr;   ///< The leader's. Games that it holds count, and are not played again.
  const std::atomic<bool>* stop = nullptr;
  std::string label{};  ///< Shows progress under it, and warns of forfeits. Empty for silence.
  /// Ends the match after the first pair that decides it. For two agents on two sides.
  std::optional<Sprt> sprt{};
  /// If set, the match also has its scores with the luck taken out, and an SPRT goes by those.
  std::shared_ptr<const LuckJudge> luck{};
};

/// Only the worker pool's leader gets the games and the summary.
struct Match {
  std::vector<PlayedGame> games;  ///< In order. Their seatings are places in the list of players.
  MatchSummary summary;
  bool interrupted = false;
  std::vector<AdjustedSets> adjusted{};  ///< For each player, if the luck was judged.
};

/// Fills the seats with the players in turn, and rotates them: see `Matchup`. With limits in nodes
/// or depth, the games depend on neither the threads nor the ranks of the worker pool, every
/// process of which must make this call. Refuses more players than seats.
Match play_match(const GamePtr& game, const std::vector<Player>& players,
                 const MatchOptions& options, const WorkerPool& workers);

}  // namespace tablier
