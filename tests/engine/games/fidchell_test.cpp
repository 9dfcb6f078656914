#include "tests/support/games.hpp"

namespace tablier::testing {
namespace {

TEST_CASE("fidchell: perft") {
  check_perft("fidchell", "start", {8, 360, 4480, 198384, 3073320, 134451264});
}

TEST_CASE("fidchell: the defenders start, round their king") {
  CHECK(position_after("fidchell", "start", "") ==
        position_after(
            "fidchell",
            "W:WKd4,c3,c4,c5,d3,d5,e3,e4,e5:Bc1,d1,e1,d2,a3,a4,a5,b4,g3,g4,g5,f4,c7,d7,e7,d6", ""));
}

TEST_CASE("fidchell: pieces move as rooks, and no square is special") {
  CHECK(legal_moves("fidchell", "B:WKb2,d5:Bd1") ==
        Moves{"d1-a1", "d1-b1", "d1-c1", "d1-e1", "d1-f1", "d1-g1", "d1-d2", "d1-d3", "d1-d4"});
}

TEST_CASE("fidchell: the piece that moved takes each enemy with a friend behind it") {
  CHECK(position_after("fidchell", "B:WKf6,b3,d3,c4:Ba3,e3,c5,c1", "c1xc3") ==
        "W:WKf6:Ba3,c3,c5,e3");
  CHECK(legal_moves("fidchell", "B:WKf6,b3:Ba3,c1").has("c1xc3"));
  CHECK(position_after("fidchell", "B:WKf6,b3,c3:Ba3,d1", "d1-d3") == "W:WKf6,b3,c3:Ba3,d3:Q1");
}

TEST_CASE("fidchell: the edge takes no part in a capture") {
  CHECK(position_after("fidchell", "B:WKf6,g3:Ba4,f1", "f1-f3") == "W:WKf6,g3:Ba4,f3:Q1");
}

TEST_CASE("fidchell: moving between two enemies is safe") {
  CHECK(position_after("fidchell", "W:WKf6,b1:Ba3,c3,g1", "b1-b3 g1-g2") ==
        "W:WKf6,b3:Ba3,c3,g2:Q2");
}

TEST_CASE("fidchell: the king captures like any piece") {
  CHECK(position_after("fidchell", "W:WKc5,a3:Bb3,g1", "c5xc3") == "B:WKc3,a3:Bg1");
  CHECK(position_after("fidchell", "W:WKc3,a5:Bb3,g1", "a5xa3") == "B:WKc3,a3:Bg1");
}

TEST_CASE("fidchell: the king wins on any edge square") {
  for (const char* move : {"c3-a3", "c3-g3", "c3-c1", "c3-c7"}) {
    CHECK(places_after("fidchell", "W:WKc3:Bg7", move) == "0 1");
  }
}

TEST_CASE("fidchell: the king is taken by four attackers, and not by fewer") {
  CHECK(places_after("fidchell", "B:WKd4,a1:Bc4,e4,d5,d1", "d1-d3") == "1 0");
  CHECK(places_after("fidchell", "B:WKd4,a1,c4:Be4,d5,d1", "d1-d3") == "unfinished");
}

TEST_CASE("fidchell: a side with no move loses") {
  CHECK(places_after("fidchell", "W:WKd4,a2,b5:Ba1", "b5-b1") == "0 1");
}

TEST_CASE("fidchell: a position's third time is a draw") {
  const std::string round = "c3-c2 c1-b1 c2-c3 b1-c1 ";
  CHECK(places_after("fidchell", "start", round) == "unfinished");
  CHECK(places_after("fidchell", "start", round + round) == "0 0");
}

TEST_CASE("fidchell: 100 plies with no capture are a draw, but a win comes first") {
  CHECK(places_after("fidchell", "W:WKc3:Bg7:Q98", "c3-c4") == "unfinished");
  CHECK(places_after("fidchell", "W:WKc3:Bg7:Q99", "c3-c4") == "0 0");
  CHECK(places_after("fidchell", "W:WKc3:Bg7:Q99", "c3-c7") == "0 1");
}

TEST_CASE("fidchell: an impossible position is refused, naming the piece") {
  CHECK(refusal_of("fidchell", "W:WKd4:Bd4") == Mentions{"two pieces stand on d4"});
  CHECK(refusal_of("fidchell", "W:WKd4:Bh1") == Mentions{"\"h1\" is off the board"});
  CHECK(refusal_of("fidchell", "W:WKd4,Kd5:Ba1") == Mentions{"king on d5"});
  CHECK(refusal_of("fidchell", "W:Wd4:Ba1") == Mentions{"no king"});
  CHECK(refusal_of("fidchell", "W:WKd4,b1,b2,b3,b4,b5,b6,b7,c1,c2:Ba1") ==
        Mentions{"c2 is too many"});
}

}  // namespace
}  // namespace tablier::testing
