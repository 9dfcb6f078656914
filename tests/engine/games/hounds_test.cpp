#include "tests/support/dice.hpp"

namespace tablier::testing {
namespace {

constexpr std::string_view kHounds = "hounds-and-jackals";

TEST_CASE("hounds-and-jackals: the sticks are those of puluc") {
  CHECK(throw_ways("chiens-et-chacals", "start", 16) == "@1:4 @2:6 @3:4 @4:1 @5:1");
}

TEST_CASE("hounds-and-jackals: only a 1 enters a peg, and it must") {
  CHECK(legal_moves(kHounds, "start", "@2") == Moves{"pass"});
  CHECK(legal_moves(kHounds, "waiting=4/5:pegs=12/", "@1") == Moves{"0-1"});
}

TEST_CASE("hounds-and-jackals: the throw after entering moves the new peg if it can, else any") {
  CHECK(legal_moves(kHounds, "waiting=3/5:pegs=3,12/", "@1 0-1 @3") == Moves{"1-4"});
  CHECK(legal_moves(kHounds, "waiting=3/5:pegs=3,12/", "@1 0-1 @2") == Moves{"3-5", "12-14"});
}

TEST_CASE("hounds-and-jackals: any other 1 is an ordinary step") {
  CHECK(legal_moves(kHounds, "waiting=3/5:pegs=1,12/", "@1") == Moves{"1-2", "12-13"});
  CHECK(position_after(kHounds, "start", "@1 0-1 @1 1-2") == "turn=1:waiting=4/5:pegs=2/");
}

TEST_CASE("hounds-and-jackals: a hole takes one peg, pegs pass freely, and lanes are separate") {
  CHECK(legal_moves(kHounds, "waiting=2/4:pegs=11,12,14/15", "@3") == Moves{"12-15", "14-17"});
}

TEST_CASE("hounds-and-jackals: 6 must go on to 20 and 8 to 10, if that hole is free") {
  CHECK(legal_moves(kHounds, "waiting=3/5:pegs=3,5/", "@3") == Moves{"3-20", "5-10"});
  CHECK(position_after(kHounds, "waiting=4/5:pegs=3/", "@3 3-6") == Mentions{"pegs=20/"});
  CHECK(legal_moves(kHounds, "waiting=1/5:pegs=3,5,10,20/", "@3") ==
        Moves{"3-6", "5-8", "10-13", "20-23"});
}

TEST_CASE("hounds-and-jackals: a link is closed while its first hole is taken") {
  CHECK(legal_moves(kHounds, "waiting=3/5:pegs=3,6/", "@3") == Moves{"6-9"});
}

TEST_CASE("hounds-and-jackals: links go forward only") {
  CHECK(legal_moves(kHounds, "waiting=3/5:pegs=7,17/", "@3") == Moves{"7-10", "17-20"});
}

TEST_CASE("hounds-and-jackals: ending on 15 or 25 gives another throw") {
  const std::string position = "waiting=2/5:pegs=13,17,23/";
  CHECK(position_after(kHounds, position, "@2 13-15") == Mentions{"turn=0"});
  CHECK(position_after(kHounds, position, "@2 23-25") == Mentions{"turn=0"});
  CHECK(position_after(kHounds, position, "@2 17-19") == Mentions{"turn=1"});
}

TEST_CASE("hounds-and-jackals: a peg leaves by the exact throw, once none is waiting") {
  CHECK(legal_moves(kHounds, "waiting=4/5:pegs=28/", "@2") == Moves{"pass"});
  CHECK(legal_moves(kHounds, "waiting=0/5:pegs=28,29/", "@2") == Moves{"28-30"});
}

TEST_CASE("hounds-and-jackals: the first side with all five out wins") {
  CHECK(places_after(kHounds, "turn=1:pegs=29/28", "@2 28-30") == "1 0");
}

TEST_CASE("hounds-and-jackals: impossible positions are refused, naming the peg") {
  CHECK(refusal_of(kHounds, "waiting=5/5:pegs=4/") == Mentions{"peg in hole 4"});
  CHECK(refusal_of(kHounds, "pegs=4/7,7") == Mentions{"two pegs in hole 7"});
  CHECK(refusal_of(kHounds, "pegs=30/7") == Mentions{"seat 0's peg"});
  CHECK(refusal_of(kHounds, "waiting=1/5:pegs=4/") == Mentions{"none can leave"});
}

TEST_CASE("hounds-and-jackals: random play agrees with another implementation") {
  check_random_play(kHounds, 30000, {5000, 114.16, 12.06, 0.5340});
}

}  // namespace
}  // namespace tablier::testing
