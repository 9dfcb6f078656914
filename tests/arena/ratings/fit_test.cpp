#include "arena/ratings/fit.hpp"

#include <algorithm>
#include <cmath>

#include "arena/ratings/print.hpp"
#include "tests/support/checks.hpp"

namespace tablier::testing {
namespace {

using SeatNames = std::vector<std::string>;

void add_games(ResultTable& table, const SeatNames& names, const Result& result, int times = 1) {
  for (int i = 0; i < times; ++i) table.add(names, result);
}

/// `one` scores that against `other` from each seat.
void add_match(ResultTable& table, const std::string& one, const std::string& other, int wins,
               int draws, int losses) {
  for (const Seat seat : {0, 1}) {
    const SeatNames names = seat == 0 ? SeatNames{one, other} : SeatNames{other, one};
    add_games(table, names, Result::won_by(seat), wins);
    add_games(table, names, Result{}, draws);
    add_games(table, names, Result::won_by(1 - seat), losses);
  }
}

Pool only_pool(const ResultTable& table, const FitOptions& options = {}) {
  const Ratings ratings = fit_ratings(table, options);
  REQUIRE(ratings.pools.size() == 1);
  return ratings.pools[0];
}

double elo_gap(const Pool& pool, std::string_view one, std::string_view other) {
  return pool.find(one)->elo.value() - pool.find(other)->elo.value();
}

doctest::Approx elo_of_odds(double odds) { return doctest::Approx(400 * std::log10(odds)); }

TEST_CASE("ratings: a plain fit of two players is the Elo of their score, a draw counting half") {
  ResultTable table({"duel"});
  add_match(table, "a", "b", 5, 2, 1);
  const Pool pool = only_pool(table, {.plain = true});
  CHECK(elo_gap(pool, "a", "b") == elo_of_odds(3));
  CHECK(*pool.players[0].elo == -*pool.players[1].elo);
  CHECK(pool.players[0].score == 0.75);
  CHECK(pool.players[0].meetings[0].draws == 4);
  CHECK(pool.seats.empty());
}

TEST_CASE("ratings: a score of 7/8 against three equal players is +253.5 and -84.5") {
  ResultTable table({"duel"});
  for (const char* other : {"b", "c", "d"}) add_match(table, "a", other, 3, 1, 0);
  add_match(table, "b", "c", 1, 0, 1);
  add_match(table, "c", "d", 0, 2, 0);
  add_match(table, "d", "b", 0, 2, 0);
  const Pool pool = only_pool(table, {.plain = true});
  CHECK(std::abs(*pool.find("a")->elo - 253.5) < 0.05);
  for (const char* other : {"b", "c", "d"}) CHECK(std::abs(*pool.find(other)->elo + 84.5) < 0.05);
}

TEST_CASE("ratings: the margin and the LOS of a long match are those of its score") {
  ResultTable table({"duel"});
  add_games(table, {"a", "b"}, Result::won_by(0), 136);
  add_games(table, {"a", "b"}, Result::won_by(1), 96);
  add_games(table, {"a", "b"}, Result{}, 111);
  const Pool pool = only_pool(table, {.plain = true, .anchors = {{"b", 0}}});
  CHECK(*pool.players[0].elo == doctest::Approx(40.70).epsilon(0.001));
  CHECK(*pool.players[0].error == doctest::Approx(30.43).epsilon(0.01));
  CHECK(*pool.players[0].los == doctest::Approx(0.996).epsilon(0.001));
}

TEST_CASE("ratings: when the second seat wins every game of a double round robin, all are equal") {
  ResultTable table({"duel"});
  const SeatNames names{"a", "b", "c", "d"};
  for (const auto& one : names) {
    for (const auto& other : names) {
      if (one != other) add_games(table, {one, other}, Result::won_by(1));
    }
  }
  for (const bool plain : {false, true}) {
    for (const RatedPlayer& player : only_pool(table, {.plain = plain}).players) {
      CHECK(*player.elo == 0);
      CHECK(*player.error > 50);
    }
  }
  CHECK(only_pool(table).seats[1].elo > 50);
}

TEST_CASE("ratings: the seat term keeps the first move out of a rating") {
  ResultTable table({"duel"});
  for (const auto& [names, times] : {std::pair{SeatNames{"a", "b"}, 900}, {{"b", "a"}, 100}}) {
    add_games(table, names, Result::won_by(0), 3 * times);
    add_games(table, names, Result::won_by(1), times);
  }
  const Pool pool = only_pool(table);
  CHECK(std::abs(elo_gap(pool, "a", "b")) < 2);
  CHECK(pool.seats[0].elo - pool.seats[1].elo == elo_of_odds(3).epsilon(0.01));
}

TEST_CASE("ratings: a 100% score is finite and marked, and has no plain rating") {
  ResultTable table({"duel"});
  add_match(table, "top", "a", 5, 0, 0);
  add_match(table, "a", "b", 2, 0, 1);
  add_match(table, "b", "bottom", 5, 0, 0);
  const Pool pool = only_pool(table);
  CHECK(pool.players[0].extreme == Extreme::WonAll);
  CHECK(pool.players[3].extreme == Extreme::LostAll);
  CHECK(*pool.players[0].elo < 1500);
  CHECK(ratings_text(fit_ratings(table)) == Mentions{"top *"});

  const Pool plain = only_pool(table, {.plain = true});
  CHECK((plain.players[0].name == "top" && !plain.players[0].elo));
  CHECK((plain.players[3].name == "bottom" && !plain.players[3].elo));
  CHECK(elo_gap(plain, "a", "b") == elo_of_odds(2));
  CHECK(ratings_json(fit_ratings(table, {.plain = true})) == Mentions{R"("top","elo":null)"});
}

TEST_CASE("ratings: players that no games connect are separate pools") {
  ResultTable table({"duel"});
  add_match(table, "a", "b", 2, 0, 1);
  add_match(table, "c", "d", 1, 1, 0);
  add_match(table, "d", "e", 1, 1, 0);
  const Ratings ratings = fit_ratings(table);
  REQUIRE(ratings.pools.size() == 2);
  CHECK(ratings.pools[0].players.size() == 3);
  CHECK(ratings_text(ratings) == Mentions{"duel, pool 2 of 2"});

  add_match(table, "a", "c", 1, 0, 0);
  CHECK(only_pool(table).one_sided);
  CHECK(fit_ratings(table, {.plain = true}).pools.size() == 2);
}

TEST_CASE("ratings: one anchor shifts the scale, and two hold their gap") {
  Results results;
  ResultTable& table = results.table({"duel"});
  add_match(table, "a", "b", 20, 0, 10);
  add_match(table, "b", "c", 20, 0, 10);
  const Pool shifted = only_pool(table, {.anchors = {parse_anchor("c=1000")}});
  CHECK(*shifted.find("c")->elo == 1000);
  CHECK(elo_gap(shifted, "a", "c") == doctest::Approx(elo_gap(only_pool(table), "a", "c")));
  CHECK(*shifted.find("a")->error > *shifted.find("b")->error);
  const Pool held = only_pool(table, {.plain = true, .anchors = {{"a", 500}, {"c", 100}}});
  CHECK(*held.find("a")->elo == 500);
  CHECK(*held.find("b")->elo == doctest::Approx(300));
  CHECK(refusal([&] { fit_ratings(results, {.anchors = {{"C", 0}}}); }) == Mentions{"mean \"c\""});
  CHECK(refusal([] { parse_anchor("c=high"); }) == Mentions{"NAME=ELO"});
  CHECK(parse_anchor("mcts:sims=8=-5").name == "mcts:sims=8");
}

TEST_CASE("ratings: margins come from sets, and never fall to 0") {
  const auto margin = [](int copies, const Result& first, const Result& second) {
    ResultTable table({"duel"});
    for (int copy = 0; copy < copies; ++copy) {
      for (int set = 0; set < 400; ++set) {
        table.add(SeatNames{"a", "b"}, set % 2 == 0 ? first : second, set);
      }
    }
    return *only_pool(table, {.plain = true}).players[0].error;
  };
  const Result won = Result::won_by(0);
  const Result lost = Result::won_by(1);
  CHECK(margin(4, won, lost) == doctest::Approx(margin(1, won, lost)).epsilon(0.01));
  CHECK(margin(1, {}, {}) > 0.5);
}

TEST_CASE("ratings: where only the winner is known, the odds are the numbers of wins") {
  ResultTable table({"race", 3});
  for (const Seat seat : {0, 1, 2})
    add_games(table, {"a", "b", "c"}, Result::won_by(seat), 4 >> seat);
  const Pool pool = only_pool(table, {.plain = true});
  CHECK(elo_gap(pool, "a", "b") == elo_of_odds(2));
  CHECK(elo_gap(pool, "a", "c") == elo_of_odds(4));
}

TEST_CASE("ratings: a tie counts as each of the orders that it could stand for") {
  ResultTable tied({"race", 4});
  ResultTable ordered({"race", 4});
  const SeatNames names{"a", "b", "c", "d"};
  add_games(tied, names, {.place = {0, 0, 0, 1}}, 6);
  Result order{.place = {0, 1, 2, 3}};
  do {
    add_games(ordered, names, order);
  } while (std::next_permutation(order.place.begin(), order.place.begin() + 3));
  for (ResultTable* table : {&tied, &ordered}) add_games(*table, names, {.place = {3, 2, 1, 0}}, 2);
  CHECK(elo_gap(only_pool(tied), "c", "a") ==
        doctest::Approx(elo_gap(only_pool(ordered), "c", "a")));
  CHECK(elo_gap(only_pool(tied), "c", "d") ==
        doctest::Approx(elo_gap(only_pool(ordered), "c", "d")));
}

TEST_CASE("ratings: a team is as strong as the mean of its seats, which one player may fill") {
  ResultTable table({"partners", 4, kFacingTeams});
  add_games(table, {"a", "b", "b", "b"}, Result::won_by(0, kFacingTeams, 30), 2);
  add_games(table, {"a", "b", "b", "b"}, Result::won_by(1, kFacingTeams, 15));
  const Pool pool = only_pool(table, {.plain = true});
  CHECK(elo_gap(pool, "a", "b") == elo_of_odds(4));
  CHECK(pool.find("b")->games == 3);
  CHECK(pool.has_points);
  CHECK(pool.find("a")->points_per_game == 15);
}

TEST_CASE("ratings: partners who never part are equal, with a margin that says so") {
  ResultTable table({"partners", 4, kFacingTeams});
  for (const Seat seat : {0, 1}) {
    add_games(table, {"a", "c", "b", "d"}, Result::won_by(seat, kFacingTeams), 200);
  }
  CHECK(*only_pool(table).players[0].error > 1000);
  CHECK(!only_pool(table, {.plain = true}).players[0].elo);
}

TEST_CASE("ratings: a name stays text in CSV, and can't steer a terminal") {
  ResultTable table({"duel"});
  add_match(table, "=1+1", "Dupont, \"J\"\x1b", 1, 0, 2);
  const Ratings ratings = fit_ratings(table);
  CHECK(ratings_csv(ratings) == Mentions{",2,'=1+1,-"});
  CHECK(crosstable_csv(ratings) == Mentions{"'=1+1,\"Dupont, \"\"J\"\"\x1b\",6,2,0,4,0.3333"});
  CHECK(ratings_text(ratings).find('\x1b') == std::string::npos);
}

}  // namespace
}  // namespace tablier::testing
