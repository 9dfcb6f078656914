#include <map>
#include <set>

#include "engine/games/backgammon/outlook.hpp"
#include "engine/games/backgammon/rules.hpp"
#include "engine/playthrough.hpp"
#include "tests/support/dice.hpp"

namespace tablier::testing {
namespace backgammon_test {

using backgammon::Men;
using backgammon::Phase;
using backgammon::Position;

constexpr std::string_view kPlain = "backgammon";
constexpr std::string_view kCubed = "backgammon:cube=true";

/// A man for each number, in its side's own count; the rest are off.
Men men_on(const std::vector<int>& points) {
  Men men{};
  men.on[0] = 15 - points.size();
  for (const int point : points) ++men.on[point];
  return men;
}

/// Seat 0 is about to roll. All the points are in its count.
std::string setup(const std::vector<int>& own, std::vector<int> enemy) {
  for (int& point : enemy) point = 25 - point;
  const Position position{{men_on(own), men_on(enemy)}, {}, {}, 0, Phase::Roll};
  return rules_of<backgammon::Rules>(*load_game(kPlain)).position_text(position);
}

Moves plays(const std::vector<int>& own, const std::vector<int>& enemy, std::string_view roll) {
  return legal_moves(kPlain, setup(own, enemy), roll);
}

/// Fourteen men on seat 0's point 18, out of its home, and the last one on `point`.
std::vector<int> none_off(int point) {
  std::vector<int> points(14, 18);
  points.push_back(point);
  return points;
}

TEST_CASE("backgammon: the first roll is never a double") {
  CHECK(
      throw_ways(kPlain, "start", 30) ==
      "@21:2 @31:2 @32:2 @41:2 @42:2 @43:2 @51:2 @52:2 @53:2 @54:2 @61:2 @62:2 @63:2 @64:2 @65:2");
  CHECK(throw_ways(kPlain, setup({9}, {3}), 36) == Mentions{"@11:1 @21:2 @22:1"});
}

TEST_CASE("backgammon: the distinct plays from the start") {
  const std::map<int, std::size_t> expected{
      {21, 15}, {31, 16}, {41, 14}, {51, 8},  {61, 10}, {32, 17}, {42, 18},
      {52, 8},  {62, 14}, {43, 17}, {53, 9},  {63, 14}, {54, 9},  {64, 14},
      {65, 7},  {11, 42}, {22, 75}, {33, 73}, {44, 52}, {55, 4},  {66, 11}};
  const std::string again = setup({24, 24, 13, 13, 13, 13, 13, 8, 8, 8, 6, 6, 6, 6, 6},
                                  {1, 1, 12, 12, 12, 12, 12, 17, 17, 17, 19, 19, 19, 19, 19});
  for (const auto& [roll, size] : expected) {
    CHECK(legal_moves(kPlain, roll % 11 == 0 ? again : "start", fmt::format("@{}", roll)).size() ==
          size);
  }
}

TEST_CASE("backgammon: where only one die can be played, it is the larger") {
  CHECK(plays({25}, {20, 20}, "@32") == Moves{"bar/22"});
  CHECK(plays({25}, {20, 20, 22, 22}, "@32") == Moves{"bar/23"});
}

TEST_CASE("backgammon: both dice are played if there is a way") {
  CHECK(plays({25, 12}, {20, 20, 10, 10}, "@32") == Moves{"bar/23,12/9"});
  CHECK(plays({24, 8, 6}, {4, 4, 16, 16, 18, 18, 19, 19, 20, 20}, "@62") == Moves{"24/22,8/2"});
}

TEST_CASE("backgammon: doubles are played four times, or as often as they can be") {
  CHECK(plays({24, 24}, {1}, "@55") == Moves{"24/4", "24/19,24/9", "24/14(2)"});
  CHECK(plays({24}, {9, 9}, "@55") == Moves{"24/14"});
}

TEST_CASE("backgammon: a hit man goes to the bar, and enters before any other moves") {
  CHECK(plays({13}, {9, 12}, "@41") == Moves{"13/9*/8", "13/12*/8"});
  CHECK(legal_moves(kPlain, setup({13, 6, 6}, {9, 12}), "@41 13/9*/8 @62") ==
        Moves{"bar/17*", "bar/23,13/7"});
  CHECK(plays({25, 25, 13}, {19, 19}, "@61") == Moves{"bar/24"});
  CHECK(plays({25, 13}, {19, 19}, "@66") == Moves{"pass"});
}

TEST_CASE("backgammon: men bear off once all are home, by a larger die only from the rear") {
  CHECK(plays({9, 2}, {24}, "@21") == Moves{"9/6", "9/7,2/1"});
  CHECK(plays({8, 1}, {24}, "@21") == Moves{"8/5", "8/6,1/off"});
  CHECK(plays({4, 2, 1}, {24}, "@65") == Moves{"4/off,2/off"});
  CHECK(plays({6, 6, 2}, {24}, "@43") == Moves{"6/3,6/2"});
  CHECK(plays({6, 2}, {24}, "@61") == Moves{"6/off,2/1", "6/off"});
}

TEST_CASE("backgammon: a position with over two thousand plays") {
  // The plays of 1-1, found here one ace at a time.
  const std::vector<int> spread{24, 22, 20, 18, 16, 14, 12, 10, 9, 8, 7, 6, 5, 4, 3};
  std::set<std::multiset<int>> reached{{spread.begin(), spread.end()}};
  for (int ace = 0; ace < 4; ++ace) {
    std::set<std::multiset<int>> next;
    for (const std::multiset<int>& men : reached) {
      for (const int point : men) {
        if (point == 1) continue;
        std::multiset<int> moved = men;
        moved.erase(moved.find(point));
        moved.insert(point - 1);
        next.insert(moved);
      }
    }
    reached = next;
  }
  CHECK(reached.size() > 2000);
  CHECK(plays(spread, {0}, "@11").size() == reached.size());
}

TEST_CASE("backgammon: a win scores 1, a gammon 2 and a backgammon 3") {
  CHECK(points_after(kPlain, setup({1}, {3}), "@21 1/off") == "1 -1");
  CHECK(points_after(kPlain, setup({1}, none_off(7)), "@21 1/off") == "2 -2");
  CHECK(points_after(kPlain, setup({1}, none_off(6)), "@21 1/off") == "3 -3");
  CHECK(points_after(kPlain, setup({1}, none_off(0)), "@21 1/off") == "3 -3");
}

TEST_CASE("backgammon: the payoff and the extra targets follow the points") {
  const GamePtr game = load_game(kPlain);
  Playthrough gammon(*game, game->parse_position(setup({1}, none_off(7))));
  gammon.play_all("@21 1/off");
  CHECK(game->payoff(gammon.state())[1] == doctest::Approx(0.5 - (2.0 / 6)));
  std::array<float, 3> extras{};
  game->encoders()[0]->extras(gammon.state(), game->result(gammon.state()), 0, extras);
  CHECK(extras == std::array<float, 3>{1, 1, 0});
  game->encoders()[0]->extras(gammon.state(), game->result(gammon.state()), 1, extras);
  CHECK(extras == std::array<float, 3>{0, 0, 0});
}

TEST_CASE("backgammon: with the cube, a player may double before any roll but the first") {
  CHECK(actor_after(kCubed, "start") == kChance);
  CHECK(legal_moves(kCubed, "start", "@31 8/5,6/5") == Moves{"roll", "double"});
  CHECK(actor_after(kCubed, "start", "@31 8/5,6/5 double") == 0);
  CHECK(legal_moves(kCubed, "start", "@31 8/5,6/5 double") == Moves{"take", "drop"});
  CHECK(actor_after(kPlain, "start", "@31 8/5,6/5") == kChance);
}

TEST_CASE("backgammon: only the taker may redouble, and a refusal loses the stake before it") {
  const std::string taken = "@31 8/5,6/5 double take @61 13/7,8/7 ";
  CHECK(points_after(kCubed, "start", "@31 8/5,6/5 double drop") == "-1 1");
  CHECK(points_after(kCubed, "start", taken + "double drop") == "2 -2");
  CHECK(actor_after(kCubed, "start", taken + "roll @42 8/4,6/4") == kChance);
}

TEST_CASE("backgammon: the cube multiplies gammons, doubled or not, and stops at 64") {
  CHECK(points_after(kCubed, setup({1}, none_off(7)), "roll @21 1/off") == "2 -2");
  CHECK(points_after(kCubed, setup({1}, none_off(7)), "double take @21 1/off") == "4 -4");
  std::string doubles;
  for (const char* play : {"12/9", "12/9", "9/6", "9/6", "6/3", "6/3"}) {
    doubles += fmt::format("double take @21 {} ", play);
  }
  CHECK(points_after(kCubed, setup({12}, {13}), doubles + "@43 3/off") == "64 -64");
}

TEST_CASE("backgammon: positions are GNU Backgammon's IDs") {
  // As GNU Backgammon 1.07 prints them.
  CHECK(position_after(kCubed, "start", "") == "4HPwATDgc/ABMA:MAEAAAAAAAAE");
  CHECK(position_after(kCubed, "start", "@13") == "4HPwATDgc/ABMA:MIEFAAAAAAAE");
  CHECK(position_after(kCubed, "start", "@31 8/5,6/5") == "sGfwATDgc/ABMA:cAkAAAAAAAAE");
  CHECK(position_after(kCubed, "start", "@31 8/5,6/5 double") == "sGfwATDgc/ABMA:cBEAAAAAAAAE");
  CHECK(position_after(kCubed, "start", "@31 8/5,6/5 double take") ==
        "sGfwATDgc/ABMA:QQkAAAAAAAAE");
  CHECK(points_after(kCubed, "4NvgATCwZ/ABMA:AQwAACAAAAAE") == "2 -2");
  CHECK(position_after(kPlain, "4HPwATDgc/ABMA", "") == "4HPwATDgc/ABMA:MAEAAAAAAAAE");
}

TEST_CASE("backgammon: impossible positions are refused, naming the man") {
  CHECK(refusal_of(kPlain, "//8AAAAAAAAAAA") == Mentions{"16th man, on its point 1"});
  CHECK(refusal_of(kPlain, setup({9}, {9})) == Mentions{"men on seat 0's point 9"});
  CHECK(refusal_of(kPlain, "AQAAAAAAAAAAgA") == Mentions{"past the bar"});
  CHECK(refusal_of(kPlain, "4HPwATDgc/ABM") == Mentions{"not a position ID"});
}

TEST_CASE("backgammon: a play is read in any order, with spaces, and without its stars") {
  const GamePtr game = load_game(kPlain);
  const auto read = [&](const std::string& position, std::string_view roll, std::string_view text) {
    const State state = game->parse_position(position_after(kPlain, position, roll));
    return game->move_text(state, game->parse_move(state, text));
  };
  CHECK(read("start", "@31", "6/5 8/5") == "8/5,6/5");
  CHECK(read("start", "@65", "24/18, 18/13") == "24/13");
  CHECK(read(setup({25, 8, 8}, {5}), "@33", "8/5 25/22/19 8/5") == "bar/19,8/5*(2)");
  CHECK(read(setup({13}, {9, 12, 12}), "@41", "13/8") == "13/9*/8");
  CHECK(read(setup({13}, {9}), "@41", "13/8") == "13/8");
  CHECK(refusal_of(kPlain, setup({13}, {9, 12}), "@41 13/8") == Mentions{"could be"});
  CHECK(refusal_of(kPlain, "start", "@65 24/19/13") == Mentions{"holds point 19"});
  CHECK(refusal_of(kPlain, "start", "@65 24/18") == Mentions{"the legal moves are"});
}

TEST_CASE("backgammon: the shots at a lone blot are those of the books") {
  const std::map<int, int> shots{{1, 11}, {2, 12}, {3, 14}, {4, 15}, {5, 15}, {6, 17}, {7, 6},
                                 {8, 6},  {9, 5},  {10, 3}, {11, 2}, {12, 3}, {13, 0}, {20, 1}};
  for (const auto& [distance, rolls] : shots) {
    CHECK(outlook_of(men_on({24}), men_on({1 + distance})).shots == rolls);
  }
  // Two men on the bar hit on the 6 point only with a 6 or with 3-3 or 2-2.
  CHECK(outlook_of(men_on({25, 25}), men_on({6})).shots == 13);
  const Men prime = men_on({2, 2, 3, 3, 4, 4, 5, 5, 6, 6});
  CHECK(outlook_of(men_on({24}), prime).escapes == 11);
  CHECK(outlook_of(prime, men_on({24})).prime == 5);
  CHECK(tally_of(backgammon::kStartingMen).pips == 167);
}

TEST_CASE("backgammon: the vector and the portable count of men agree") {
  const Men men = men_on({25, 25, 24, 13, 13, 13, 8, 1, 1, 1, 1, 1});
  for (int least = 1; least <= 15; ++least) CHECK(men.with(least) == men.with_portable(least));
}

TEST_CASE("backgammon: the features are the same with and without the cube") {
  std::array<FeatureBits, 2> bits{};
  for (const int cubed : {0, 1}) {
    const GamePtr game = load_game(cubed == 1 ? kCubed : kPlain);
    Playthrough played(*game);
    played.play_all(cubed == 1 ? "@31 8/5,6/5 double take" : "@31 8/5,6/5");
    game->encoders()[0]->encode(played.state(), 1, bits[cubed]);
  }
  CHECK(bits[0] == bits[1]);
}

TEST_CASE("backgammon: random play agrees with another implementation") {
  check_random_play(kPlain, 20000, {3000, 95.63, 38.66, 0.5123});
}

}  // namespace backgammon_test
}  // namespace tablier::testing
