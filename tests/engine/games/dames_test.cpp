#include <set>

#include "engine/catalogue.hpp"
#include "engine/games/dames/hub.hpp"
#include "engine/games/dames/patterns.hpp"
#include "tests/support/games.hpp"

namespace tablier::testing {
namespace {

TEST_CASE("dames: perft agrees with the published counts") {
  check_perft("dames", "W:W31-50:B1-20",
              {9, 81, 658, 4265, 27117, 167140, 1049442, 6483961, 41022423});
  check_perft("dames", "B:BK17,K24:W6,9,10,11,20,21,22,23,30,K31,33,37,41,42,43,44,46",
              {14, 55, 1168, 5432, 87195, 629010, 9041010});
  check_perft("dames", "W:B12,13,14,16,18,19,21,23,24,26:W25,27,28,30,32,33,34,35,37,38",
              {6, 12, 30, 73, 215, 590, 1944, 6269, 22369, 88050, 377436, 1910989});
  check_perft("dames", "W:WK31-50:BK1-20", {17, 79, 352, 1399, 7062, 37589, 217575, 1333217});
}

TEST_CASE("dames: a man steps forwards, and a king flies") {
  CHECK(legal_moves("dames", "W:W28") == Moves{"28-22", "28-23"});
  CHECK(legal_moves("draughts", "B:B13") == Moves{"13-18", "13-19"});
  CHECK(legal_moves("dames", "B:BK1") ==
        Moves{"1-6", "1-7", "1-12", "1-18", "1-23", "1-29", "1-34", "1-40", "1-45"});
}

TEST_CASE("dames: capturing is compulsory, backwards too") {
  CHECK(legal_moves("dames", "W:W28,32:B23") == Moves{"28x19"});
  CHECK(legal_moves("dames", "W:W35:B30,K40") == Moves{"35x24", "35x44"});
  CHECK(refusal_of("dames", "W:W28,32:B23", "32-27") == Mentions{"28x19"});
}

TEST_CASE("dames: a king captures from afar, and lands anywhere behind") {
  CHECK(legal_moves("dames", "W:WK46:B23") == Moves{"46x19", "46x14", "46x10", "46x5"});
}

TEST_CASE("dames: three men outrank two kings") {
  CHECK(legal_moves("dames", "W:W48:B24,K31,34,K42,43") == Moves{"48x19"});
}

TEST_CASE("dames: taken pieces block until the move ends, and none is jumped twice") {
  CHECK(legal_moves("dames", "B:W27,28,38,39,42:BK25") == Moves{"25x33"});
  CHECK(position_after("dames", "B:W27,28,38,39,42:BK25", "25x33") == "W:W38:BK33");
}

TEST_CASE("dames: a man is crowned only if its move ends on the last row") {
  CHECK(position_after("dames", "W:W8:B30", "8-2") == "B:WK2:B30");
  CHECK(position_after("dames", "W:W15:B9,10,30", "15x13") == "B:W13:B30");
  CHECK(position_after("dames", "W:W15:B8,19,20,30", "15x2") == "B:WK2:B30");
}

TEST_CASE("dames: captures that share both ends are written with their paths") {
  constexpr std::string_view kTwoWays = "W:WK4:B13,20,32,37";
  CHECK(legal_moves("dames", kTwoWays) == Moves{"4x27x38x15", "4x31x42x15"});
  CHECK(refusal_of("dames", kTwoWays, "4x15") == Mentions{"4x27x38x15 or 4x31x42x15"});
  CHECK(position_after("dames", kTwoWays, "4x31x15") == "B:WK15:B32");
  CHECK(refusal_of("dames", kTwoWays, "4x27x42x15") == Mentions{"illegal move"});
}

TEST_CASE("dames: a round trip is one move, either way round, and the king stays") {
  constexpr std::string_view kRing = "W:WK2:B7,8,17,18";
  CHECK(legal_moves("dames", kRing) == Moves{"2x2"});
  CHECK(position_after("dames", kRing, "2x11x22x13x2") == "B:WK2:B");
  CHECK(position_after("dames", kRing, "2x13x22x11x2") == "B:WK2:B");
}

TEST_CASE("dames: no quiet move stays in place") {
  const Moves moves = legal_moves("dames", "B:WK1,K2,14,16,31,37,42:BK49");
  CHECK(moves.size() == 8);
  CHECK(!moves.has("49-49"));
}

TEST_CASE("dames: a move can't be played twice") {
  CHECK(refusal_of("dames", "W:WK2,25:B14,15,16", "25-20").empty());
  CHECK(refusal_of("dames", "W:WK2,25:B14,15,16", "25-20 25-20") == Mentions{"illegal move"});
}

TEST_CASE("dames: a side with no move loses") {
  CHECK(places_after("dames", "B:W50:B") == "0 1");
  CHECK(places_after("dames", "W:W46:B37,41") == "1 0");
  CHECK(places_after("dames", "W:W46:B41") == "unfinished");
}

TEST_CASE("dames: a position for the third time is drawn") {
  const std::string round = "1-6 47-42 6-1 42-47 ";
  CHECK(places_after("dames", "W:WK1,35:BK47,16", round) == "unfinished");
  CHECK(places_after("dames", "W:WK1,35:BK47,16", round + round) == "0 0");
}

TEST_CASE("dames: 25 moves each by kings alone are drawn, and a man's move starts again") {
  CHECK(places_after("dames", "W:WK1,35:BK47,16:Q48", "1-6") == "unfinished");
  CHECK(places_after("dames", "W:WK1,35:BK47,16:Q49", "1-6") == "0 0");
  CHECK(position_after("dames", "W:WK1,35:BK47,16:Q49", "35-30") == "B:WK1,30:B16,K47");
}

TEST_CASE("dames: a lone king draws against three pieces with a king in 16 moves") {
  CHECK(places_after("dames", "W:WK1,35,45:BK47:E30", "35-30") == "unfinished");
  CHECK(places_after("dames", "W:WK1,35,45:BK47:E31", "35-30") == "0 0");
  CHECK(position_after("dames", "W:WK1,35,45,50:BK47", "35-30") == "B:WK1,30,45,50:BK47");
}

TEST_CASE("dames: a lone king draws against one or two pieces with a king in 5 moves") {
  const std::string nine = "35-30 46-41 30-25 41-36 25-20 36-31 20-15 31-26 1-6 ";
  CHECK(places_after("dames", "W:WK1,35:BK46", nine) == "unfinished");
  CHECK(places_after("dames", "W:WK1,35:BK46", nine + "26-3") == "0 0");
  CHECK(places_after("dames", "W:WK1:BK46:E9", "1-6") == "0 0");
}

TEST_CASE("dames: the count against a lone king starts at the crowning or the capture") {
  CHECK(position_after("dames", "W:W7,35:BK46", "7-1") == "B:WK1,35:BK46");
  CHECK(position_after("dames", "W:W7,35:BK46", "7-1 46-41") == "W:WK1,35:BK41:Q1:E1");
  CHECK(position_after("dames", "B:WK1,35,41:BK46:E20", "46x37") == "W:WK1,35:BK37");
}

TEST_CASE("dames: a win on the last ply of a count is a win") {
  CHECK(places_after("dames", "W:WK36,K37:BK46:E9", "36-41") == "0 1");
}

TEST_CASE("dames: an impossible position is refused, naming the square") {
  CHECK(refusal_of("dames", "W:W4:B49") == Mentions{"square 4 is on its crowning row"});
  CHECK(refusal_of("dames", "W:WK4:B4") == Mentions{"two pieces stand on square 4"});
  CHECK(refusal_of("dames", "W:W55:B1") == Mentions{"square 55 is off the board"});
  CHECK(refusal_of("dames", "W:W30-50:B1") == Mentions{"square 50 is one too many"});
}

TEST_CASE("dames: the evaluation counts a man that is about to be taken as lost") {
  const GamePtr game = load_game("dames");
  const auto white_lead = [&](std::string_view position) {
    const Strengths strengths = game->strengths(game->parse_position(position));
    return strengths[0] - strengths[1];
  };
  CHECK(white_lead("W:W28,46:B5,23") > 0.5);
  CHECK(white_lead("B:W28,46:B5,23") < -0.5);
}

TEST_CASE("dames: Hub writes the ends of a capture, then the squares taken") {
  const GamePtr game = load_game("dames");
  const State state = game->parse_position("W:WK4:B13,20,32,37");
  const Move move = game->parse_move(state, "4x27x38x15");
  CHECK(dames::hub_move(move) == "4x15x13x20x32");
  CHECK(dames::parse_hub_move(*game, state, "4x15x32x13x20") == move);
  CHECK(refusal([&] { dames::parse_hub_move(*game, state, "4x15x13x20"); }) == Mentions{"illegal"});
}

TEST_CASE("dames: Hub's position is the side to move and a letter for each square") {
  const GamePtr game = load_game("dames");
  const std::string start =
      "W" + std::string(20, 'b') + std::string(10, 'e') + std::string(20, 'w');
  CHECK(dames::hub_position(game->initial()) == start);
  const std::string kings = "BW" + std::string(48, 'e') + "B";
  CHECK(game->position_text(dames::parse_hub_position(*game, kings)) == "B:WK1:BK50");
  CHECK(dames::hub_position(game->parse_position("B:WK1:BK50")) == kings);
  CHECK(refusal([&] { dames::parse_hub_position(*game, "Wbbb"); }) == Mentions{"50 of"});
}

TEST_CASE("dames: the windows cover the board, and each numbers its patterns without a gap") {
  dames::Squares covered = 0;
  for (const dames::Window& window : dames::PatternFeatures::kWindows) {
    REQUIRE(count(window.squares) == 6);
    covered |= window.squares;
    std::multiset<int> numbers;
    for (Bits own = 0; own < 64; ++own) {
      for (Bits enemy = 0; enemy < 64; ++enemy) {
        const bool crowned = ((scatter(own, window.squares) & dames::rows(0, 0)) |
                              (scatter(enemy, window.squares) & dames::rows(9, 9))) != 0;
        if ((own & enemy) == 0 && !crowned)
          numbers.insert(window.worths[0][own] + window.worths[1][enemy]);
      }
    }
    CHECK(std::ssize(numbers) == window.patterns);
    int next = 0;
    CHECK(std::ranges::all_of(numbers, [&](int number) { return number == next++; }));
  }
  CHECK(covered == dames::kAllSquares);
}

}  // namespace
}  // namespace tablier::testing
