#include "engine/records/pdn.hpp"

#include "engine/support/random.hpp"
#include "tests/engine/records/reading.hpp"

namespace tablier::testing {
namespace {

/// Who won by a Result tag: "white", "black", "draw" or "none".
std::string winner_by(std::string_view result) {
  const auto read = FileRead(fmt::format("[Result \"{}\"] 32-28 *", result)).record().result;
  if (!read) return "none";
  return read->place[0] == read->place[1] ? "draw" : read->place[0] == 0 ? "white" : "black";
}

TEST_CASE("pdn: comments, variations, marks and glyphs say nothing about the moves") {
  const FileRead read(
      "% a title\n1.33-28!? {good {very} good} 18-22(!) $14 (1... 18-23 (17-21) 2. 39-33)\n"
      "2. 38-33 ; to the line's end\n2... 12-18 {[%clk 1:00] an odd { brace} *");
  CHECK(read.moves() == "33-28 18-22 38-33 12-18");
  CHECK(read.warnings.empty());
}

TEST_CASE("pdn: spaces, zeros and typeset signs within a move are read") {
  CHECK(FileRead("01. 32 - 28 17\u201322 02. 28\u00d717 11x\n22 3. 37-32 06-11 4. 41-37 1- 6 *")
            .moves() == "32-28 17-22 28x17 11x22 37-32 6-11 41-37 1-6");
}

TEST_CASE("pdn: a bad move is named by file, line, game and move, and the next game is read") {
  const FileRead read("1. 32-28 *\n\n[White \"A\"]\n1. 32-28 19-23\n2. 37-32 14-19 *\n1. 31-26 *");
  REQUIRE(read.games.size() == 3);
  CHECK(read.moves(1) ==
        "club.pdn:5: game 2, move 2: illegal move \"37-32\"; the legal moves are: 28x19");
  CHECK(read.moves(2) == "31-26");
  CHECK(FileRead("1. 32-28 resigns *").moves() == Mentions{"move 1: \"resigns\" is not a move"});
}

TEST_CASE("pdn: slips that leave the moves clear are warnings") {
  const FileRead read(
      "Club night\n[White \"A\"]\n1. 32x28 . 19-23 2 28-19 (28-22) )\n[White \"B\"] *");
  REQUIRE(read.games.size() == 2);
  CHECK(read.moves() == "32-28 19-23 28x19");
  for (const std::string_view slip :
       {"club.pdn:1: this text belongs to no game", "\"32x28\" is not a capture", "a stray \".\"",
        "\"2\" has no dot", "\"28-19\" is a capture", "in a variation: illegal move \"28-22\"",
        "a stray \")\"", "club.pdn:3: game 1: the game ends with no result"}) {
    CHECK(read.warnings == Mentions{slip});
  }
}

TEST_CASE("pdn: a short capture is settled by a later move, or else refused") {
  const std::string start = "[FEN \"W:WK4:B13,20,32,37.\"]\n1. 4x15 ";
  CHECK(FileRead(start + "37-41 *").moves() == "4x27x38x15 37-41");
  CHECK(FileRead(start + "32-37 *").moves() == "4x31x42x15 32-37");
  CHECK(FileRead(start + "*").moves() ==
        "club.pdn:2: game 1, move 1: \"4x15\" could be 4x27x38x15 or 4x31x42x15; write the whole "
        "path");
}

TEST_CASE("pdn: the first move settles an unknown side to move") {
  CHECK(FileRead("[FEN \"?:W40:B10\"] 10-14 *").record().start == "B:W40:B10");
  CHECK(FileRead("[FEN \"?:W40:B10:H0:F1\"] 40-34 *").record().start == "W:W40:B10");
  CHECK(FileRead("[FEN \"W:W55:B1\"] *").moves() == Mentions{"square 55"});
}

TEST_CASE("pdn: results are read on every scale, and an advantage is still a draw") {
  for (const char* win : {"1-0", "2-0", "10-0"}) CHECK(winner_by(win) == "white");
  CHECK(winner_by("0-2") == "black");
  for (const char* draw : {"1-1", "1/2-1/2", "4-6", "1+ - 1-", "1 1/2 - 1/2", "1.02-0.98"}) {
    CHECK(winner_by(draw) == "draw");
  }
  for (const char* none : {"*", "0-0", "adjourned"}) CHECK(winner_by(none) == "none");
  CHECK(FileRead("[Result \"3-7\"] 32-28 3-7").moves() == "32-28");
}

TEST_CASE("pdn: where the Result tag and the game's end disagree, the tag is kept") {
  const FileRead read("[Result \"0-2\"] 32-28 2-0");
  CHECK(read.record().result->place[0] == 1);
  CHECK(read.warnings == Mentions{"ends with 2-0, but its Result tag says 0-2"});
}

TEST_CASE("pdn: other kinds of draughts are refused, with the reason") {
  CHECK(FileRead("1. 11-15 23-19 *").moves() == Mentions{"8x8 checkers"});
  CHECK(FileRead("[GameType \"25\"] 1. c3-d4 *").moves() == Mentions{"GameType \"25\""});
  CHECK(FileRead("[GameType \"20,W,10,10,N2,0\"] 31-27 *").moves() == "31-27");
}

TEST_CASE("pdn: what is never closed, or nested too deep, costs only its own game") {
  const std::string next = "\n\n[White \"A\"] 31-26 {fine} *";
  const std::string deep = "32-28 " + std::string(200'000, '(') + std::string(200'000, ')') + " *";
  const std::vector<std::pair<std::string, std::string>> faults{
      {deep, "nested more than 100 deep"},
      {"32-28 { oops *", "never closed"},
      {"32-28 ( 31-27 *", "never closed"},
      {"[Event \"x\"]\n[White]\n[Black \"B\"] 32-28 *", "is not a tag"}};
  for (const auto& [text, cause] : faults) {
    const FileRead read(text + next);
    REQUIRE(read.games.size() == 2);
    CHECK(read.moves(0) == Mentions{cause});
    CHECK(read.moves(1) == "31-26");
  }
}

TEST_CASE("pdn: moves after an unclaimed draw are checked, and written back") {
  const std::string round = "1-6 47-42 6-1 42-47 ";
  const std::string game = "[FEN \"W:WK1,35:BK47,16\"]" + round + round;
  const FileRead read(game + "35-30 2-0");
  CHECK(read.warnings == Mentions{"play goes on after the game was drawn (repetition)"});
  CHECK(read.record().moves.size() == 8);
  CHECK(pdn_text(read.record()) == Mentions{"42-47 5. 35-30 *"});
  CHECK(FileRead(game + "35-29 2-0").moves() == Mentions{"move 5: illegal"});
}

TEST_CASE("pdn: players and results can be read without the moves") {
  const FileRead read("[WhiteElo \"2100\"][White \"A\"][Black \"B\"] 1. 50-1 0-2", "club.pdn",
                      Reading::Results);
  CHECK(read.moves().empty());
  CHECK(read.record().players == std::vector<std::string>{"A", "B"});
  CHECK(read.record().result->place[1] == 0);
}

TEST_CASE("pdn: a Seed or Set tag is written back, whether or not it is a number") {
  const FileRead ours(R"([Seed "7"] [Set "2"] 32-28 *)");
  CHECK(ours.record().seed == 7U);
  CHECK(ours.record().set == 2);
  CHECK(ours.record().tags.empty());
  const FileRead club(R"([Seed "3rd"] [Set "B"] 32-28 *)");
  CHECK(!club.record().set);
  CHECK(pdn_text(club.record()) == Mentions{"[Seed \"3rd\"]\n[Set \"B\"]\n"});
}

TEST_CASE("pdn: a game is written as version 3.0 asks, and a name stays text") {
  GameRecord record;
  record.game = "dames";
  record.players = {"A \"B\"]\n[C\\", "Zo\u00e9"};
  record.start = "B:WK4,40:B10:Q3";
  record.moves = {"10-14", "40-34", "14-19"};
  record.result = Result::won_by(1);
  const std::string text = pdn_text(record);
  CHECK(text ==
        "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n"
        "[White \"A \\\"B\\\"] [C\\\\\"]\n[Black \"Zo\u00e9\"]\n[Result \"0-2\"]\n"
        "[GameType \"20\"]\n[FEN \"B:WK4,40:B10\"]\n[DrawCounts \"Q3\"]\n\n"
        "1... 10-14 2. 40-34 14-19 *\n\n");
  const FileRead read(text);
  CHECK(read.record().players[0] == "A \"B\"] [C\\");
  CHECK(read.record().start == record.start);
  CHECK(read.record().moves == record.moves);
  record.game = "moulin";
  CHECK(refusal([&] { pdn_text(record); }) == Mentions{"only dames"});
}

TEST_CASE("pdn: whatever is accepted of a mangled file can be written and read again") {
  const std::string good =
      "[White \"A\"]\n[FEN \"W:WK4,45:B13,20,32,37\"]\n1. 4x15 {c} (4x31x15 32-38) 37-41 2. 45-40 "
      "$1 41-47 2-0\n\n[Result \"4-6\"]\n1. 32-28 19-23 2. 28x19 14x23 4-6\n";
  Rng rng(1);
  int accepted = 0;
  for (int i = 0; i < 2000; ++i) {
    std::string text = good;
    for (int slips = 0; slips < 3; ++slips) {
      text.replace(rng.below(text.size()), rng.below(3), 1, good[rng.below(good.size())]);
    }
    const FileRead read(text);
    for (const ReadGame& game : read.games) {
      if (!game.error.empty()) continue;
      ++accepted;
      CHECK(FileRead(pdn_text(game.record)).moves() == join(game.record.moves, " "));
    }
  }
  CHECK(accepted > 100);
}

}  // namespace
}  // namespace tablier::testing
