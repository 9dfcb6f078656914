#include "engine/catalogue.hpp"
#include "tests/support/games.hpp"

namespace tablier::testing {
namespace {

TEST_CASE("moulin: perft from the start agrees with OpenSpiel") {
  check_perft("moulin", "start", {24, 552, 12144, 255024, 5140800, 99274176});
}

TEST_CASE("moulin: White places first, and each side has nine men") {
  CHECK(position_after("moulin", "start", "") == "W:W:B:H9,9");
  CHECK(position_after("morris", "start", "d2 a1") == "W:Wd2:Ba1:H8,8");
  CHECK(refusal_of("moulin", "start", "d2 d2") == Mentions{"illegal move"});
  CHECK(refusal_of("moulin", "start", "d2 a1 d2-d3") == Mentions{"illegal move"});
}

TEST_CASE("moulin: a man slides along a line to the next free point") {
  CHECK(legal_moves("moulin", "W:Wa1,d2,c4,g7:Bd1,b4,c5,g4:H0,0") ==
        Moves{"a1-a4", "d2-b2", "d2-f2", "d2-d3", "c4-c3", "g7-d7"});
}

TEST_CASE("moulin: a man does not close the line that it slides along") {
  const Moves moves = legal_moves("moulin", "W:Wa1,d1,d2,g4:Bb6,d6,c5,e5:H0,0");
  CHECK(moves.has("d1-g1"));
  CHECK(moves.has("d2-d3"));
  CHECK(moves.has("g4-g1xb6"));
  CHECK(!moves.has("g4-g1"));
}

TEST_CASE("moulin: two mills at once remove one man") {
  CHECK(position_after("moulin", "W:Wa4,a7,d1,g1:Bb2,b6,f2,f6:H5,5", "a1xb2") ==
        "B:Wa1,a4,a7,d1,g1:Bb6,f2,f6:H4,5");
}

TEST_CASE("moulin: a man in a mill may go only if all are in mills") {
  CHECK(refusal_of("moulin", "W:Wa4,a7:Bb2,b4,b6,g1:H5,5", "a1xb2") == Mentions{"illegal"});
  CHECK(refusal_of("moulin", "W:Wa4,a7:Bb2,b4,b6,g1:H5,5", "a1xg1").empty());
  CHECK(refusal_of("moulin", "W:Wa4,a7:Bb2,b4,b6:H5,5", "a1xb2").empty());
}

TEST_CASE("moulin: three men fly, unless flying is off or a man is in hand") {
  constexpr std::string_view kThree = "W:Wa1,a4,g7:Bb2,d2,f4,d6:H0,0";
  // Three men to 17 points, and one of those moves has four removals.
  CHECK(legal_moves("moulin", kThree).size() == (3 * 17) + 3);
  CHECK(legal_moves("moulin", kThree).has("g7-a7xd6"));
  CHECK(legal_moves("moulin", kThree).has("a1-a7"));
  CHECK(legal_moves("moulin:flying=false", kThree) ==
        Moves{"a1-d1", "a4-a7", "a4-b4", "g7-d7", "g7-g4"});
  CHECK(!legal_moves("moulin", "W:Wa1,a4,g7:Bb2,d2,f4,d6:H1,1").has("a1-a7"));
}

TEST_CASE("moulin: a side with two men loses") {
  CHECK(places_after("moulin", "W:Wa1,a4,d7,g1:Bb2,d2,f4:H0,0", "d7-a7xb2") == "0 1");
  CHECK(places_after("moulin", "W:Wa1,a4:Bb2,d2,f4:H0,0") == "1 0");
  CHECK(places_after("moulin", "B:Wa1,a4:Bb2,d2,f4:H0,0") == "1 0");
}

TEST_CASE("moulin: White loses with no move after the last placement") {
  CHECK(places_after("moulin", "B:Wa1,a7,g1,g7:Ba4,d1,d7:H0,1", "g4") == "1 0");
}

TEST_CASE("moulin: a mill on the 17th or 18th placement removes before the sliding starts") {
  constexpr std::string_view kLast = "W:Wa4,a7,d5,e3:Bb2,b4,f4,g1:H1,1";
  CHECK(position_after("moulin", kLast, "a1xg1 b6xd5") == "W:Wa1,a4,a7,e3:Bb2,b4,b6,f4:H0,0");
  CHECK(refusal_of("moulin", kLast, "a1") == Mentions{"illegal"});
  CHECK(refusal_of("moulin", kLast, "a1xg1 b6") == Mentions{"illegal"});
}

TEST_CASE("moulin: a position for the third time is drawn") {
  constexpr std::string_view kOpen = "W:Wa1,b6,c3,e5:Bg7,f2,d6,e3:H0,0";
  const std::string round = "a1-a4 g7-g4 a4-a1 g4-g7 ";
  CHECK(places_after("moulin", kOpen, round) == "unfinished");
  CHECK(places_after("moulin", kOpen, round + round) == "0 0");
}

TEST_CASE("moulin: fifty moves each with no mill are drawn, and a mill starts the count again") {
  const std::string men = "W:Wa1,a4,d7,g1:Bb2,d2,f4,e5:H0,0";
  CHECK(places_after("moulin", men + ":Q98", "g1-g4") == "unfinished");
  CHECK(places_after("moulin", men + ":Q99", "g1-g4") == "0 0");
  CHECK(position_after("moulin", men + ":Q99", "d7-a7xe5") == "B:Wa1,a4,a7,g1:Bb2,d2,f4:H0,0");
}

TEST_CASE("moulin: all sixteen images of a position differ, and have as many moves") {
  constexpr std::string_view kCrowded = "W:Wg7,b6,c5,a4,c4,e4,g4,d3,d1:Bd6,e5,b4,f4,b2,g1:H0,0";
  CHECK(legal_moves("moulin", kCrowded).has("a4-a7"));
  const GamePtr game = load_game("moulin");
  const State state = game->parse_position(kCrowded);
  REQUIRE(game->info().symmetries == 16);
  for (int symmetry = 1; symmetry < 16; ++symmetry) {
    const State image = game->transform(state, symmetry);
    CHECK(game->perft(image, 3) == game->perft(state, 3));
    for (int other = 0; other < symmetry; ++other) {
      CHECK(image.key != game->transform(state, other).key);
    }
  }
}

TEST_CASE("moulin: an impossible position is refused, naming the man") {
  CHECK(refusal_of("moulin", "W:Wd4:B:H8,9") == Mentions{"\"d4\" is off the board"});
  CHECK(refusal_of("moulin", "W:Wa1:Ba1:H8,8") == Mentions{"two men stand on a1"});
  CHECK(refusal_of("moulin", "W:Wa1,a4:B:H8,9") == Mentions{"a4 is one too many"});
  CHECK(refusal_of("moulin", "W:Wa1:Bg7") == Mentions{"two men"});
}

}  // namespace
}  // namespace tablier::testing
