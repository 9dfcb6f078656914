// PDN as people's programs write it.

#include "engine/catalogue.hpp"
#include "engine/records/pdn.hpp"
#include "tests/engine/records/reading.hpp"

namespace tablier::testing {
namespace {

TEST_CASE("pdn: a tag may have no quotes, other quotes, or lack its last quote or bracket") {
  for (const std::string tag :
       {"[White Roux, Anne]", "[ White  Roux, Anne ]", "[White 'Roux, Anne']",
        "[White “Roux, Anne”]", "[White « Roux, Anne »]", "[White: \"Roux, Anne\"]",
        "[white=\"Roux, Anne\"]", "[White \"Roux, Anne]", "[White \"Roux, Anne\""}) {
    CAPTURE(tag);
    const FileRead read("[Event Club night]\n" + tag +
                        "\n[Black Bot [v2]][Result 2-0]\n\n1. 32-28 19-23 2. 28x19 14x23 2-0");
    REQUIRE(read.games.size() == 1);
    CHECK(read.moves() == "32-28 19-23 28x19 14x23");
    CHECK(read.record().players == std::vector<std::string>{"Roux, Anne", "Bot [v2]"});
    CHECK(read.warnings.empty());
  }
}

TEST_CASE("pdn: a remark in brackets among the moves starts no game") {
  const FileRead read("1. 32-28 [a good move]\n19-23 *");
  REQUIRE(read.games.size() == 1);
  CHECK(read.moves() == Mentions{"is not a tag"});
}

TEST_CASE("pdn: GameType 99 is a game of dames from a position") {
  CHECK(FileRead(R"([GameType "99"][FEN "W:W31-50:B1-19"] 32-28 19-23 28x19 14x23 *)").moves() ==
        "32-28 19-23 28x19 14x23");
}

TEST_CASE("pdn: 8x8 draughts is refused by its squares or its name, even if no move is checked") {
  for (const Reading reading : {Reading::Whole, Reading::Results}) {
    for (const char* game :
         {"[White \"A\"] 1. c3-d4 f6-g5 1-0", "1. cd4 fg5 1-0", "[FEN \"W:Wa1,Kc3:Bh8\"] 1-0"}) {
      const FileRead read(game, "club.pdn", reading);
      CHECK(read.moves() == Mentions{"8x8"});
      CHECK(read.games[0].other_game);
    }
    CHECK(FileRead("[Variant \"Frisian\"] 32-28 *", "club.pdn", reading).moves() ==
          Mentions{"another kind of draughts"});
  }
}

TEST_CASE("pdn: a position within squares 1 to 32 may be checkers, unless it gives its type") {
  const std::string problem = "[FEN \"W:W27,22:B14,7.\"] 1-0";
  CHECK(FileRead(problem).warnings == Mentions{"may be 8x8"});
  CHECK(FileRead(problem, "a.pdn", Reading::Results).warnings == Mentions{"may be 8x8"});
  CHECK(FileRead("[FEN \"W:W27:B14\"] 27-23 *").moves() == Mentions{"may be 8x8"});
  CHECK(FileRead("[GameType \"20\"]" + problem).warnings.empty());
  CHECK(FileRead("[FEN \"W:W33,22:B14,7.\"] 1-0").warnings.empty());
}

TEST_CASE("pdn: a position may be set up anywhere") {
  const FileRead fresh("1. 32-28 19-23 /FEN \"W:W31-50:B1-20\"/ 1. 33-29 *");
  REQUIRE(fresh.games.size() == 1);
  CHECK(fresh.moves() == "33-29");
  CHECK(fresh.warnings == Mentions{"the game starts there"});
  CHECK(pdn_text(fresh.record()) == Mentions{" 32-28 19-23\"]"});
  const FileRead same("[FEN \"W:W40:B10\"] 40-34 /FEN \"B:W34:B10\"/ 10-14 *");
  CHECK(same.moves() == "40-34 10-14");
  CHECK(same.record().start == "W:W40:B10");
  CHECK(same.warnings.empty());
  CHECK(FileRead("1. 32-23 /FEN \"W:W40:B10\"/ 40-34 *").moves() == Mentions{"illegal move"});
  const FileRead aside("1. 32-28 (33-28 /FEN \"W:W40:B10\"/ 40-34) 19-23 *");
  CHECK(aside.moves() == "32-28 19-23");
  CHECK(aside.warnings.empty());
}

TEST_CASE("dames: a position may end in a half-move clock and a move number") {
  const GamePtr game = load_game("dames");
  CHECK(game->position_text(game->parse_position("W:W31-33:B1,2:H0:F1")) == "W:W31,32,33:B1,2");
}

TEST_CASE("pdn: an unknown date is written with question marks, and read as none") {
  const std::string text = pdn_text(FileRead("[Date \"?\"] 32-28 *").record());
  CHECK(text == Mentions{"[Date \"????.??.??\"]"});
  CHECK(FileRead(text).record().tags.empty());
}

TEST_CASE("pdn: a tag of 64 KiB is read and written, and a longer one names the limit") {
  GameRecord record = FileRead("32-28 *").record();
  record.players[0] = std::string(65536, '"');
  CHECK(FileRead(pdn_text(record)).record().players[0] == record.players[0]);
  record.players[0] = std::string(65537, 'a');
  CHECK(refusal([&] { pdn_text(record); }) == Mentions{"limit of 65536 bytes"});
  CHECK(FileRead("[White \"" + record.players[0] + "\"] 32-28 *").moves() ==
        Mentions{"the tag \"White\" is longer than the limit of 65536 bytes"});
}

}  // namespace
}  // namespace tablier::testing
