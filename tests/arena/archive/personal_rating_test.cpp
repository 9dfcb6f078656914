#include "arena/archive/personal_rating.hpp"

#include <cmath>

#include "agents/best/levels.hpp"
#include "engine/catalogue.hpp"
#include "tests/support/checks.hpp"

namespace tablier::testing {
namespace {

/// Three wins in each four games.
std::vector<RatedGame> three_quarters(double opponent, int games) {
  std::vector<RatedGame> all(games, {opponent, 1});
  for (int game = 0; game < games; game += 4) all[game].score = 0;
  return all;
}

TEST_CASE("personal rating: a score of 75% is 191 Elo above the opponent") {
  // 400 log10(3), and 1.96 (400 / ln 10) / sqrt(100 · 0.75 · 0.25) for its margin.
  const PersonalRating rating = personal_rating(*load_game("moulin"), three_quarters(1400, 100));
  CHECK(std::abs(rating.elo - 1591) < 5);
  CHECK(std::abs(rating.error - 79) < 3);
}

TEST_CASE("personal rating: with a bot for a partner, the same score takes twice the lead") {
  const PersonalRating rating = personal_rating(*load_game("toc"), three_quarters(800, 100));
  CHECK(std::abs(rating.elo - 800 - 382) < 25);
}

TEST_CASE("personal rating: only the latest hundred games count") {
  std::vector<RatedGame> games(100, {1000, 0.5});
  games.resize(300, {1000, 0});
  CHECK(std::abs(personal_rating(*load_game("dames"), games).elo - 1000) < 1);
}

TEST_CASE("personal rating: even results advise the same level, and wins a higher one") {
  const GamePtr game = load_game("dames");
  const double fourth = level_ratings(*game)[3];
  CHECK(personal_rating(*game, std::vector<RatedGame>{{fourth, 1}, {fourth, 0}}).level == 4);
  const PersonalRating winning = personal_rating(*game, std::vector<RatedGame>(3, {fourth, 1}));
  CHECK(winning.level > 4);
  CHECK(winning.error < 700);
}

TEST_CASE("personal rating: every game's levels have ratings, under its usual options only") {
  for (const GameEntry& entry : all_games()) {
    CAPTURE(entry.name);
    CHECK(level_ratings(*load_game(entry.name)).size() == kTopLevel);
  }
  CHECK(level_ratings(*load_game("pachisi:players=2")).empty());
}

}  // namespace
}  // namespace tablier::testing
