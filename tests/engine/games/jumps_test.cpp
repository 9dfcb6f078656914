#include "engine/games/jumps/board.hpp"
#include "tests/support/games.hpp"

namespace tablier::testing {
namespace {

constexpr std::string_view kSerpents = "awithlaknannai";
constexpr std::string_view kHuffing = "awithlaknannai:huffing=true";

/// A board's edges and straight triples.
std::string lines_of(const jumps::Board& board) {
  int edges = 0;
  int triples = 0;
  for (const jumps::Axis& axis : board.axes) {
    edges += count(axis.links);
    triples += count(axis.triples);
  }
  return fmt::format("{} {}", edges, triples);
}

TEST_CASE("awithlaknannai: perft") {
  check_perft(kSerpents, "start", {3, 4, 9, 23, 76, 227, 624, 2098, 7607, 29191, 119888});
}

TEST_CASE("awithlaknannai: outer-lines=false drops the lines along rows a and c") {
  CHECK(lines_of(jumps::serpent_board(8, true)) == "54 33");
  CHECK(lines_of(jumps::serpent_board(8, false)) == "40 21");
  check_perft("awithlaknannai:outer-lines=false", "start",
              {3, 4, 9, 27, 79, 231, 705, 2325, 7762, 28452, 106214});
}

TEST_CASE("awithlaknannai: board=kolowis has 49 points and 23 pieces a side") {
  check_perft("awithlaknannai:board=kolowis", "start", {6, 17, 56, 187, 752, 3014, 13219, 60276});
}

TEST_CASE("awithlaknannai: a piece steps to any free neighbour") {
  CHECK(legal_moves(kSerpents, "W:Wb3:Bb9") ==
        Moves{"b3-a2", "b3-a3", "b3-b2", "b3-b4", "b3-c2", "b3-c3"});
}

TEST_CASE("awithlaknannai: the turn through an end is a bend, with no jump") {
  CHECK(legal_moves(kSerpents, "W:Wa1:Bb1") == Moves{"a1-a2", "a1-b2"});
  CHECK(legal_moves(kSerpents, "W:Wa1:Bb2") == Moves{"a1xc2"});
}

TEST_CASE("awithlaknannai: the longest capture is compulsory") {
  CHECK(legal_moves(kSerpents, "W:Wa1,c8:Bb2,c3,c7") == Moves{"a1xc4"});
  CHECK(position_after(kSerpents, "W:Wa1,c8:Bb2,c3,c7", "a1xc2xc4") == "B:Wc4,c8:Bc7");
  CHECK(refusal_of(kSerpents, "W:Wa1,c8:Bb2,c3,c7", "a1xc2") == Mentions{"a1xc4"});
}

TEST_CASE("awithlaknannai: a circuit is one move, whichever way it is run") {
  const std::string position = "W:Wa1:Ba2,b2,b3,b9";
  CHECK(legal_moves(kSerpents, position) == Moves{"a1xa1"});
  CHECK(position_after(kSerpents, position, "a1xa3xc2xa1") == "B:Wa1:Bb9");
  CHECK(position_after(kSerpents, position, "a1xc2xa3xa1") == "B:Wa1:Bb9");
}

TEST_CASE("awithlaknannai: a side with no piece loses, and so does one with no move") {
  CHECK(places_after(kSerpents, "W:Wa1:Bb2", "a1xc2") == "0 1");
  CHECK(places_after(kSerpents, "W:Wa1,c1,b2,b4:Bb1", "b4-b3") == "0 1");
}

TEST_CASE(
    "awithlaknannai: a position's third time is a draw, and so are 80 plies with no capture") {
  const std::string round = "b1-b2 b9-b8 b2-b1 b8-b9 ";
  CHECK(places_after(kSerpents, "W:Wb1:Bb9", round) == "unfinished");
  CHECK(places_after(kSerpents, "W:Wb1:Bb9", round + round) == "0 0");
  CHECK(places_after(kSerpents, "W:Wb1:Bb9:Q78", "b1-b2") == "unfinished");
  CHECK(places_after(kSerpents, "W:Wb1:Bb9:Q79", "b1-b2") == "0 0");
}

TEST_CASE("awithlaknannai: huffing=true allows any step, and a chain may stop after any jump") {
  CHECK(legal_moves(kHuffing, "W:Wa1:Bb2,c3") == Moves{"a1-a2", "a1-b1", "a1xc2", "a1xc4"});
}

TEST_CASE("awithlaknannai: a piece that could have taken the most may be huffed where it stands") {
  const std::string position = "W:Wa1,c8:Bb2,c3,c7";
  CHECK(position_after(kHuffing, position, "a1xc4") == "B:Wc4,c8:Bc7");
  CHECK(position_after(kHuffing, position, "a1xc2") == "B:Wc2,c8:Bc3,c7:Xc2");
  CHECK(position_after(kHuffing, position, "c8xc6") == "B:Wa1,c6:Bb2,c3:Xa1");
  CHECK(refusal_of(kHuffing, position, "c8xc6 hc6/c3-c4") == Mentions{"illegal"});
}

TEST_CASE("awithlaknannai: a huff is a capture, and the most is counted after it") {
  const std::string position = "B:Wb4,b9:Bb3:Xb4:Q7";
  CHECK(position_after(kHuffing, position, "hb4/b3-b4") == "W:Wb9:Bb4");
  CHECK(position_after(kHuffing, position, "b3-b2") == "W:Wb4,b9:Bb2:Xb2:Q8");
}

TEST_CASE("awithlaknannai: the right to huff lasts one ply") {
  CHECK(position_after(kHuffing, "B:Wb6,b9:Bb1:Xb6", "b1-b2") == "W:Wb6,b9:Bb2:Q1");
}

TEST_CASE("awithlaknannai: huffing the last piece wins") {
  CHECK(places_after(kHuffing, "B:Wb6:Bb1:Xb6", "hb6") == "1 0");
}

TEST_CASE("awithlaknannai: an impossible position is refused, naming the piece") {
  CHECK(refusal_of(kSerpents, "W:Wa9:Bb1") == Mentions{"\"a9\" is off the board"});
  CHECK(refusal_of(kSerpents, "W:Wb1:Bb1") == Mentions{"two pieces stand on b1"});
  CHECK(refusal_of(kSerpents, "W:Wa1,a2,a3,a4,a5,a6,a7,a8,c1,c2,c3,c4,c5:Bb1") ==
        Mentions{"c5 is too many"});
  CHECK(refusal_of(kSerpents, "W:Wa1:Bb5:Xb5") == Mentions{"huffing=true"});
  CHECK(refusal_of(kHuffing, "W:Wa1:Bb5:Xa1") == Mentions{"no piece on a1"});
}

TEST_CASE("alquerque: perft") {
  check_perft("alquerque", "start", {4, 5, 6, 12, 29, 107, 523, 2521, 12878, 70759, 423462});
}

TEST_CASE("alquerque: diagonals run through the points of a1's colour, and steps go any way") {
  CHECK(lines_of(jumps::alquerque_board()) == "56 40");
  CHECK(legal_moves("alquerque", "W:Wb3:Be5") == Moves{"b3-a3", "b3-b2", "b3-b4", "b3-c3"});
  CHECK(legal_moves("alquerque", "W:Wb2:Be5").size() == 8);
}

TEST_CASE(
    "alquerque: a capture is compulsory and goes on while it can, but need not be the longest") {
  CHECK(legal_moves("alquerque", "W:Wa1,e1:Ba2,a4,e2") == Moves{"a1xa5", "e1xe3"});
}

TEST_CASE("alquerque: captures that share their ends are written with their whole paths") {
  const std::string position = "W:Wb1:Bb2,b4,c1,c5,d2,d4";
  CHECK(legal_moves("alquerque", position) == Moves{"b1xb1"});
  const std::string fork = "W:Wa1:Ba2,b3,b1,c2,c4,e5";
  CHECK(legal_moves("alquerque", fork) == Moves{"a1xa1", "a1xa3xc3xc5", "a1xc1xc3xc5"});
  CHECK(refusal_of("alquerque", fork, "a1xc5") == Mentions{"a1xc1xc3xc5 or a1xa3xc3xc5"});
}

TEST_CASE("alquerque: losses and draws are as in awithlaknannai") {
  CHECK(places_after("alquerque", "W:Wa1:Bb2", "a1xc3") == "0 1");
  CHECK(places_after("alquerque", "B:Wa2,a3,b1,c1,b2,c3:Ba1") == "0 1");
  CHECK(places_after("alquerque", "W:Wa1:Be5:Q79", "a1-a2") == "0 0");
  const std::string round = "a1-a2 e5-e4 a2-a1 e4-e5 ";
  CHECK(places_after("alquerque", "W:Wa1:Be5", round + round) == "0 0");
}

}  // namespace
}  // namespace tablier::testing
