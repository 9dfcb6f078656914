#include "engine/records/mat.hpp"

#include "engine/support/text.hpp"
#include "tests/support/checks.hpp"

namespace tablier::testing {
namespace {

GameRecord mat_game(std::vector<std::string> players, std::string_view tokens) {
  GameRecord record;
  record.game = "backgammon:cube=true";
  record.players = std::move(players);
  for (const std::string_view token : words(tokens)) record.moves.emplace_back(token);
  return record;
}

TEST_CASE("mat: each player keeps a column and a score, whichever seat it has") {
  const std::vector games{
      mat_game({"Ann", "Bob"}, "@31 8/5,6/5 double take @61 13/7,8/7 double drop"),
      mat_game({"Bob", "Ann"}, "@41 24/20,24/23 roll @41 6/2*,6/5* roll @66 pass double drop")};
  CHECK(mat_text(games) ==
        "; [Jacoby \"Off\"]\n"
        "\n"
        " 0 point match\n"
        "\n"
        " Game 1\n"
        " Ann : 0                                Bob : 0\n"
        "  1) 31: 8/5 6/5                         Doubles => 2\n"
        "  2)  Takes                             61: 13/7 8/7\n"
        "  3)  Doubles => 4                       Drops\n"
        "      Wins 2 points                     \n"
        "\n"
        " Game 2\n"
        " Ann : 2                                Bob : 0\n"
        "  1)                                    41: 24/20 24/23\n"
        "  2) 41: 6/2* 6/5*                      66:\n"
        "  3)  Doubles => 2                       Drops\n"
        "      Wins 1 point                      \n");
}

TEST_CASE("mat: a name cannot pass for a score or a line") {
  CHECK(mat_text(std::vector{mat_game({"mcts:sims=5", "a\nb"}, "")}) ==
        Mentions{" mcts_sims=5 : 0                        a_b : 0\n"});
}

TEST_CASE("mat: what the format cannot hold is refused, naming the game") {
  std::vector games{mat_game({"Ann", "Bob"}, ""), mat_game({"Ann", "Cy"}, "")};
  const auto refused = [&] { return refusal([&] { return mat_text(games); }); };
  CHECK(refused() == Mentions{"game 2: a .mat file holds the games of one pair"});
  games[1] = mat_game({"Ann", "Bob"}, "@31 8/3");
  CHECK(refused() == Mentions{"game 2: move 1: illegal move"});
  games[1].start = "sGfwATDgc/ABMA";
  CHECK(refused() == Mentions{"set-up position"});
  games[1].game = "puluc";
  CHECK(refused() == Mentions{"only backgammon"});
}

}  // namespace
}  // namespace tablier::testing
