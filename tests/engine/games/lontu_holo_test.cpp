#include "tests/support/games.hpp"

namespace tablier::testing {
namespace {

TEST_CASE("lontu-holo: perft") {
  check_perft("lontu-holo", "start", {6, 36, 180, 900, 4500, 22500, 122400, 665856, 6438240});
}

TEST_CASE("lontu-holo: seeds=2 starts with two in each hole") {
  CHECK(position_after("lontu-holo:seeds=2", "start", "") == "W:W2,2,2,2,2,2:B2,2,2,2,2,2");
}

TEST_CASE("lontu-holo: a move sows round the mover's own ring") {
  CHECK(position_after("lontu-holo", "start", "5") == "B:W5,5,5,4,0,5:B4,4,4,4,4,4:Q1");
}

TEST_CASE("lontu-holo: the emptied hole is not skipped") {
  CHECK(position_after("lontu-holo", "W:W8,0,0,0,0,0:B40,0,0,0,0,0", "1") ==
        "B:W1,2,2,1,1,1:B40,0,0,0,0,0:Q1");
  CHECK(position_after("lontu-holo", "W:W24,0,0,0,0,0:B24,0,0,0,0,0", "1>2") ==
        "B:W0,4,4,4,4,4:B24,4,0,0,0,0");
}

TEST_CASE("lontu-holo: a last seed that makes four must send them to an enemy hole") {
  const std::string position = "W:W2,3,3,0,0,0:B40,0,0,0,0,0";
  CHECK(legal_moves("lontu-holo", position) ==
        Moves{"1>1", "1>2", "1>3", "1>4", "1>5", "1>6", "2", "3"});
  CHECK(position_after("lontu-holo", position, "1>5") == "B:W0,4,0,0,0,0:B40,0,0,0,4,0");
}

TEST_CASE("lontu-holo: emptying your ring wins") {
  CHECK(places_after("lontu-holo", "B:W44,0,0,0,0,0:B3,0,0,0,0,1", "6>1") == "1 0");
}

TEST_CASE("lontu-holo: a position's third time is a draw") {
  const std::string position = "W:W4,3,3,1,1,0:B4,3,3,1,1,0";
  const std::string round = "1 1 3 3 2 2 5 5 4 4 6 6 ";
  CHECK(places_after("lontu-holo:seeds=2", position, round) == "unfinished");
  CHECK(places_after("lontu-holo:seeds=2", position, round + round) == "0 0");
}

TEST_CASE("lontu-holo: 200 plies with no transfer are a draw") {
  const std::string position = "W:W2,3,3,0,0,0:B40,0,0,0,0,0:Q199";
  CHECK(places_after("lontu-holo", position, "2") == "0 0");
  CHECK(places_after("lontu-holo", position, "1>1") == "unfinished");
}

TEST_CASE("lontu-holo: an impossible position is refused, naming the hole") {
  CHECK(refusal_of("lontu-holo", "W:W4,4,4,4,4,4:B4,4,4,4,4,5") == Mentions{"Black's hole 6"});
  CHECK(refusal_of("lontu-holo", "W:W4,4,4,4,4,4:B4,4,4,4,4,3") == Mentions{"47 seeds"});
  CHECK(refusal_of("lontu-holo", "W:W4,4,4,4,4,4,0:B4,4,4,4,4,4") == Mentions{"7 holes"});
  CHECK(refusal_of("lontu-holo", "W:W-4,4,4,4,4,4:B4,4,4,4,4,12") == Mentions{"White's hole 1"});
}

}  // namespace
}  // namespace tablier::testing
