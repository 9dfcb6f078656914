#include "tests/support/dice.hpp"

namespace tablier::testing {
namespace {

// Seat 1's step is seat 0's plus or minus 34.
constexpr std::string_view kPachisi = "pachisi:players=2";

TEST_CASE("pachisi: no mouth up is 25, one is 10, and others count themselves") {
  CHECK(throw_ways("pachisi", "start", 64) == "@10:6 @25:1 @2:15 @3:20 @4:15 @5:6 @6:1");
}

TEST_CASE("pachisi: a player's very first piece enters on any throw") {
  CHECK(legal_moves("pachisi", "start", "@3") == Moves{"0-3"});
  CHECK(legal_moves("pachisi", "start", "@3 0-3 @2") == Moves{"0-2"});
}

TEST_CASE("pachisi: later pieces enter only on 6, 10 or 25") {
  const std::string position = "pieces=0,0,0,3/0,0,0,0";
  CHECK(legal_moves(kPachisi, position, "@5") == Moves{"3-8"});
  CHECK(legal_moves(kPachisi, position, "@6") == Moves{"0-6", "3-9"});
  CHECK(legal_moves(kPachisi, position, "@10") == Moves{"0-10", "3-13"});
  CHECK(legal_moves(kPachisi, position, "@25") == Moves{"0-25", "3-28"});
}

TEST_CASE("pachisi: a first piece that is taken needs a grace like any other") {
  CHECK(legal_moves(kPachisi, "pieces=0,0,0,41/0,0,0,10", "@3 41x44 @2 44-46 @4") == Moves{"pass"});
}

TEST_CASE("pachisi: two singles make a double, which moves as one") {
  CHECK(position_after(kPachisi, "pieces=0,0,10,13/0,0,0,0", "@3 10-13 @2 0-2 @4 13-17") ==
        "turn=1:pieces=0,0,17,17/0,0,0,2");
}

TEST_CASE("pachisi: no move puts three of a colour on a step, but for the last") {
  CHECK(legal_moves(kPachisi, "pieces=0,10,13,13/0,0,0,0", "@3") == Moves{"13-16"});
  CHECK(legal_moves(kPachisi, "pieces=0,10,10,13/0,0,0,0", "@3") == Moves{"13-16"});
  CHECK(legal_moves(kPachisi, "pieces=0,81,84,84/0,0,0,0", "@3") == Moves{"81-84"});
}

TEST_CASE("pachisi: pieces going out never meet those coming home") {
  CHECK(legal_moves(kPachisi, "pieces=0,5,76,76/0,0,0,0", "@3") == Moves{"5-8", "76-79"});
  CHECK(legal_moves(kPachisi, "pieces=0,2,79,79/0,0,0,0", "@3") == Moves{"2-5", "79-82"});
}

TEST_CASE("pachisi: a single takes a single, and the taker throws again") {
  CHECK(position_after(kPachisi, "pieces=0,0,0,41/0,0,10,11", "@3 41-44") ==
        "turn=0:pieces=0,0,0,44/0,0,0,11");
}

TEST_CASE("pachisi: a single may pass a double but not end on it") {
  CHECK(legal_moves(kPachisi, "pieces=0,0,0,41/0,0,10,10", "@3") == Moves{"pass"});
  CHECK(legal_moves(kPachisi, "pieces=0,0,0,41/0,0,10,10", "@4") == Moves{"41-45"});
}

TEST_CASE("pachisi: a double takes a single or a double, whose pieces wait as singles") {
  CHECK(legal_moves(kPachisi, "pieces=0,0,41,41/0,0,0,10", "@3") == Moves{"41x44"});
  CHECK(position_after(kPachisi, "pieces=0,0,41,41/0,0,10,10", "@3 41x44 @2 44-46 @6 0-6") ==
        "turn=0:pieces=0,0,46,46/0,0,0,6");
}

TEST_CASE("pachisi: no throw of itself gives another") {
  CHECK(position_after("pachisi", "start", "@25 0-25") == Mentions{"turn=1"});
}

TEST_CASE("pachisi: on a refuge nothing is taken, and colours share the cell") {
  for (const int step : {8, 12, 21, 25, 29, 38, 42, 46, 55, 59, 63, 72, 76}) {
    const int theirs = step < 42 ? step + 34 : step - 34;
    CHECK(legal_moves(kPachisi, fmt::format("pieces=0,0,0,{0}/0,0,{1},{1}", step - 2, theirs),
                      "@2") == Moves{fmt::format("{}-{}", step - 2, step)});
  }
}

TEST_CASE("pachisi: finishing needs the exact throw, or from step 83 a grace") {
  CHECK(legal_moves(kPachisi, "pieces=80,81,82,83/0,0,0,0", "@3") == Moves{"80-83", "81-84"});
  CHECK(legal_moves(kPachisi, "pieces=80,81,82,83/0,0,0,0", "@5") == Moves{"pass"});
  for (const char* grace : {"@6", "@10", "@25"}) {
    CHECK(legal_moves(kPachisi, "pieces=80,81,82,83/0,0,0,0", grace) == Moves{"83-84"});
  }
}

TEST_CASE("pachisi: the first with four finished wins") {
  CHECK(places_after("pachisi:players=3", "turn=1:pieces=0,0,0,0/82,82,84,84/0,0,0,9",
                     "@2 82-84") == "1 0 1");
}

TEST_CASE("pachisi: with three or four players, seat n has arm n") {
  CHECK(legal_moves("pachisi:players=3", "pieces=0,0,24,41/0,0,0,10/0,0,0,10", "@3") ==
        Moves{"24x27", "41x44"});
  CHECK(legal_moves("pachisi", "pieces=0,0,0,58/0,0,0,0/0,0,0,0/0,0,0,10", "@3") == Moves{"58x61"});
}

TEST_CASE("pachisi: impossible positions are refused, naming the piece") {
  CHECK(refusal_of(kPachisi, "pieces=0,0,0,0,0/0,0,0,0") == Mentions{"seat 0 has 5 pieces"});
  CHECK(refusal_of(kPachisi, "pieces=0,0,0,0/0,85,0,0") == Mentions{"seat 1's piece 2"});
  CHECK(refusal_of(kPachisi, "pieces=0,9,9,9/0,0,0,0") == Mentions{"on step 9"});
  CHECK(refusal_of(kPachisi, "pieces=0,0,0,44/0,0,0,10") == Mentions{"on step 44"});
  CHECK(refusal_of(kPachisi, "pieces=0,0,0,0/0,0,0,0:throw=7") == Mentions{"cannot throw 7"});
}

TEST_CASE("pachisi: random play agrees with another implementation") {
  check_random_play("pachisi", 10000, {2000, 323.79, 63.20, 0.2350});
}

}  // namespace
}  // namespace tablier::testing
