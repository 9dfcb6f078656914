#include "tests/support/dice.hpp"

namespace tablier::testing {
namespace {

TEST_CASE("puluc: the marked faces count 1 to 4, and none counts 5") {
  CHECK(throw_ways("puluc", "start", 16) == "@1:4 @2:6 @3:4 @4:1 @5:1");
}

TEST_CASE("puluc: a move enters a piece or moves a stack that the mover tops") {
  CHECK(legal_moves("puluc", "home=3/3:stacks=3/2(1+1)", "@2") == Moves{"0-2", "3-5"});
  CHECK(legal_moves("puluc", "home=0/5:stacks=3/", "@2") == Moves{"3-5"});
}

TEST_CASE("puluc: a move may not end on a stack that the mover tops") {
  CHECK(legal_moves("puluc", "home=3/5:stacks=2,4/", "@2") == Moves{"4-6"});
}

TEST_CASE("puluc: the sides run in opposite directions, and the one that lands goes on top") {
  CHECK(position_after("puluc", "start", "@5 0-5 @5 0x5") == "turn=0:home=4/4:stacks=/5(1+1)");
  CHECK(position_after("puluc", "home=3/4:stacks=1/7(1+1)", "@2 1x3") ==
        "turn=1:home=3/4:stacks=3(2+1)/");
}

TEST_CASE("puluc: a stack leaves by any throw, its own pieces going home and its captives out") {
  CHECK(position_after("puluc", "home=3/4:stacks=8(2+1)/", "@5 8-10") == "turn=1:home=5/4");
  CHECK(legal_moves("puluc", "home=0/5:stacks=8,9/", "@2") == Moves{"8-10", "9-10"});
}

TEST_CASE("puluc: a side with no piece at home and no stack of its own has lost") {
  CHECK(places_after("puluc", "home=1/0:stacks=/8", "@2 0x2") == "0 1");
  CHECK(places_after("puluc", "home=1/1:stacks=/8", "@2 0x2") == "unfinished");
}

TEST_CASE("puluc: pieces sets how many each side has") {
  CHECK(position_after("puluc:pieces=2", "start", "") == "turn=0:home=2/2");
  CHECK(refusal_of("puluc:pieces=6", "start") == Mentions{"pieces"});
}

TEST_CASE("puluc: impossible positions are refused, naming the piece") {
  CHECK(refusal_of("puluc", "home=5/4:stacks=/3(1+1)") == Mentions{"seat 0 has 6 pieces"});
  CHECK(refusal_of("puluc", "home=4/4:stacks=3/7") == Mentions{"two stacks on seat 1's cell 7"});
  CHECK(refusal_of("puluc", "home=4/4:stacks=10/") == Mentions{"seat 0's stack"});
  CHECK(refusal_of("puluc", "home=3/4:stacks=2(2+0)/") == Mentions{"cell 2"});
}

TEST_CASE("puluc: random play agrees with another implementation") {
  check_random_play("puluc", 50000, {20000, 52.58, 19.61, 0.4865});
}

}  // namespace
}  // namespace tablier::testing
