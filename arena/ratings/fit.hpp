#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "arena/ratings/result_table.hpp"

namespace tablier {

/// A player whose rating is given, and so fixes the scale of its pool.
struct Anchor {
  std::string name;
  double elo = 0;
};

/// Reads `NAME=ELO`, or a bare `NAME` for 0.
Anchor parse_anchor(std::string_view text);

/// The same for several. Refuses a name that comes twice.
std::vector<Anchor> parse_anchors(const std::vector<std::string>& texts);

/// How to fit.
struct FitOptions {
  /// No prior and no seat term. A player without a finite rating then has none.
  bool plain = false;
  /// Without any, the rungs of a reference ladder that have played are the anchors. A pool with
  /// no anchor has the mean 0.
  std::vector<Anchor> anchors{};
};

/// A player's games against one opponent.
struct Meeting {
  int opponent = 0;  ///< An index into `Pool::players`.
  std::int64_t wins = 0;
  std::int64_t draws = 0;
  std::int64_t losses = 0;
  double score = 0;           ///< From 0 to 1.
  std::optional<double> los;  ///< The likelihood that the player is the stronger, from 0 to 1.

  std::int64_t games() const { return wins + draws + losses; }
};

/// A record that sets no bound on a rating, so that only the prior keeps it finite.
enum class Extreme : std::uint8_t { None, WonAll, LostAll };

/// One line of a rating list.
struct RatedPlayer {
  std::string name;
  std::optional<double> elo;    ///< Always there, except in a plain fit.
  std::optional<double> error;  ///< The 95% margin, against the anchors or else the pool's mean.
  std::int64_t games = 0;
  std::int64_t forfeits = 0;  ///< Of those, the games that its side lost by a fault.
  double score = 0;           ///< The share of other players' seats beaten, a tie counting half.
  double points_per_game = 0;
  std::optional<double> los;  ///< The likelihood of being stronger than the next in the list.
  Extreme extreme = Extreme::None;
  bool anchored = false;
  std::vector<Meeting> meetings;  ///< Its row of the crosstable, by opponent.
};

/// What a seat, or a team's seats, are worth over the mean seat.
struct SeatAdvantage {
  double elo = 0;
  double error = 0;
};

/// Players of one game whom results connect. Ratings of different pools don't compare.
struct Pool {
  static constexpr int kMostPlayers = 4000;

  std::string game;
  std::vector<RatedPlayer> players;  ///< The best first.
  std::vector<SeatAdvantage> seats;  ///< One for each side; empty in a plain fit or on a `scale`.
  std::int64_t games = 0;
  std::int64_t sets = 0;
  bool has_points = false;  ///< Whether points say more than who won, as in backgammon.
  /// Whether some players took nothing from the others, so that the gap rests on the prior.
  bool one_sided = false;
  std::string scale{};  ///< The name of the reference ladder whose rungs anchor it, if any do.

  /// Null if no such player is here.
  const RatedPlayer* find(std::string_view name) const;
};

/// Every pool of some results, and how many games could not be used.
struct Ratings {
  std::vector<Pool> pools;
  std::int64_t unfinished = 0;
  std::int64_t unopposed = 0;
  std::int64_t byes = 0;
  std::int64_t other_games = 0;  ///< Of another kind than the one asked for.
};

/// One maximum-likelihood fit for each pool, the largest pool first. Anchors that have not played
/// are ignored.
Ratings fit_ratings(const ResultTable& table, const FitOptions& options = {});

/// The same for each game, in the order of their names. Refuses an anchor that has played in none.
Ratings fit_ratings(const Results& results, const FitOptions& options = {});

}  // namespace tablier
