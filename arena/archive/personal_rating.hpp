#pragma once

#include <span>
#include <string>

#include "engine/game.hpp"

namespace tablier {

/// A person's game, in which agents of one rating held all the other seats.
struct RatedGame {
  double opponent_elo = 0;
  double score = 0;
};

/// A person's rating on a game's fixed scale.
struct PersonalRating {
  static constexpr int kLatestGames = 100;

  std::string game;
  double elo = 0;
  double error = 0;  ///< The 95% margin.
  int games = 0;     ///< How many it rests on.
  int level = 0;     ///< The level of `best` that is nearest; 0 if the levels have no ratings.
};

/// From the first `kLatestGames` of at least one game, so give the newest first.
PersonalRating personal_rating(const Game& game, std::span<const RatedGame> games);

}  // namespace tablier
