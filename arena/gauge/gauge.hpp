#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "arena/gauge/estimate.hpp"
#include "arena/parallel/worker_pool.hpp"
#include "arena/play/schedule.hpp"

namespace tablier {

class Store;

/// `game` as its ladder plays it: the same, but with a cap if games can be endless. Refuses a game,
/// or options, without a ladder.
GamePtr ladder_game(const Game& game);

struct GaugeOptions {
  double margin = 50;                  ///< It stops once the 95% margin is this small,
  std::int64_t games = kEndlessGames;  ///< or after so many, in whole pairs,
  std::int64_t least_games = 0;        ///< but for the margin, not before so many.
  std::optional<double> guess{};       ///< A rating near which to start.
  std::uint64_t seed = 1;
  TimeControl pace{};                       ///< For the agent. Rungs heed none.
  std::shared_ptr<const LuckJudge> luck{};  ///< Takes the luck of the dice out of the scores.
  Store* store = nullptr;  ///< The leader's. Games that it holds count, and are not played again.
  const std::atomic<bool>* stop = nullptr;
  std::string label{};  ///< Shows progress under it, and warns of forfeits. Empty for silence.

  static constexpr Range<double> kMargins{1, 1000};
  static constexpr Range<double> kGames{2, 2e9};

  /// As a user gives them: a number of games alone is played out, whatever the margin.
  void stop_at(std::optional<double> wanted_margin, std::optional<int> most_games) {
    margin = wanted_margin.value_or(most_games ? 0 : margin);
    games = most_games.value_or(games);
  }
};

/// How the agent did against one rung.
struct RungScore {
  int rung = 0;  ///< From 1.
  int elo = 0;
  std::int64_t games = 0;
  double score = 0;  ///< Against the rung's seats alone.
};

struct Gauge {
  std::string game;
  std::string agent;
  std::string ladder;                   ///< Its name, which is the scale's.
  std::optional<ScaleRating> rating{};  ///< None if it was stopped before any pair was complete.
  std::vector<RungScore> rungs{};       ///< Those that were played.
  std::int64_t games = 0;
  std::int64_t forfeits = 0;
  bool luck_adjusted = false;
  bool interrupted = false;
};

/// Rates a player of `game`, which comes from `ladder_game`, by pairs of games against the rungs
/// near it. Every process of the pool must make this call, and only the leader's result counts.
/// With limits in nodes or depth, it depends on neither the threads nor the ranks.
Gauge gauge(const GamePtr& game, const Player& player, const GaugeOptions& options,
            const WorkerPool& workers);

/// "1290 ± 48", "above 2400" or "below 100".
std::string rating_text(const ScaleRating& rating);

std::string gauge_text(const Gauge& gauge);
std::string gauge_json(const Gauge& gauge);

}  // namespace tablier
