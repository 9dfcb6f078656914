#include "engine/records/mat.hpp"

#include "engine/records/reader.hpp"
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

std::vector<ReadGame> read_mat_text(std::string_view text) {
  std::vector<ReadGame> games;
  read_records("club.txt", text, {.game = [&](ReadGame& game) { games.push_back(game); }});
  return games;
}

std::string moves_or_error(std::string_view text) {
  const ReadGame game = read_mat_text(text).at(0);
  return game.error.empty() ? join(game.record.moves, " ") : game.error;
}

constexpr std::string_view kClubMatch =
    "; [Site \"A club\"]\r\n; [EventDate \"2026.01.10\"]\r\n\r\n2 point match\r\n\r\n"
    " Game 1\r\n"
    " Ann Roux : 0                   Bo,1520 : 0\r\n"
    "  1)                            16: 13/7 8/7\r\n"
    "  2) 22: 13/11(2) 6/4(2)        63: 24/15\r\n"
    "  3)  Doubles => 2               Drops\r\n"
    "      Wins 1 point\r\n\r\n"
    " Game 2\r\n"
    " Ann Roux : 1                   Bo,1520 : 0\r\n"
    "  1) 31: 8/5 6/5                65: ????\r\n"
    "  2)  Wins 1 point and the match\r\n";

TEST_CASE("mat: no-break spaces count as spaces") {
  std::string copied;
  for (const char letter : kClubMatch) copied += letter == ' ' ? "\u00a0" : std::string(1, letter);
  CHECK(moves_or_error(copied) == moves_or_error(kClubMatch));
}

TEST_CASE("mat: a match is one record, with its players, its tags and its resignations") {
  const GameRecord record = read_mat_text(kClubMatch).at(0).record;
  CHECK(record.game == "backgammon:match=2");
  CHECK(record.players == std::vector<std::string>{"Ann Roux", "Bo"});
  CHECK(record.tags.at(1) == std::pair<std::string, std::string>{"Date", "2026.01.10"});
  CHECK(join(record.moves, " ") ==
        "@16 13/7,8/7 roll @22 13/11(2),6/4(2) roll @63 24/15 double drop "
        "@31 8/5,6/5 @65 black-resigns");
  CHECK(record.result.value_or(Result{}).points[0] == 1);
}

TEST_CASE("mat: a match that has lost its spacing reads the same") {
  std::string squeezed;
  for (const std::string_view line : split(kClubMatch, '\n')) {
    for (const std::string_view word : words(line)) squeezed.append(word).append(" ");
    squeezed += '\n';
  }
  CHECK(moves_or_error(squeezed) == moves_or_error(kClubMatch));
}

TEST_CASE("mat: what we write, we read") {
  GameRecord match =
      mat_game({"Ann", "Bob"}, "@13 8/5,6/5 double take @61 black-resigns @21 13/10");
  match.game = "backgammon:match=7";
  GameRecord beavered =
      mat_game({"Bob", "Ann"}, "@31 8/5,6/5 double beaver @61 13/7,8/7 double drop");
  beavered.game = "backgammon:jacoby=true,beavers=true";
  const std::vector<ReadGame> read = read_mat_text(mat_text(std::vector{match, beavered}));
  REQUIRE(read.size() == 2);
  CHECK(join(read[0].record.moves, " ") == "@13 8/5,6/5 double take @black-resigns @21 13/10");
  CHECK(read[1].record.moves == beavered.moves);
  CHECK(read[1].record.game == beavered.game);
  CHECK(read[1].record.players == beavered.players);
}

TEST_CASE("mat: a fault is named with its line") {
  const std::string head = "3 point match\n Game 1\n A : 0    B : 0\n";
  CHECK(moves_or_error(head + " 1) 31: 8/3") == Mentions{"club.txt:4: illegal move"});
  CHECK(moves_or_error(head + " 1) hello") == Mentions{"club.txt:4: \"hello\" is not a roll"});
  CHECK(moves_or_error(head + " Wins 1 point\n Game 2\n A : 2   B : 0\n 1) 31: 8/5 6/5") ==
        Mentions{"club.txt:5: the score is given as 2 to 0, but the games before make it 1 to 0"});
  CHECK(moves_or_error("; [Variation \"NackGammon\"]\n" + head) == Mentions{"not backgammon"});
  CHECK(moves_or_error(head + std::string(5000, '1')) == Mentions{"4096 bytes, the limit"});
}

TEST_CASE("mat: the two programs' own files are refused, with the way to convert them") {
  CHECK(refusal([] { read_mat_text("(;FF[4]GM[6]CA[UTF-8])"); }) == Mentions{"export match mat"});
  CHECK(refusal([] { read_mat_text("RGMH\x01"); }) == Mentions{"export the match as text"});
}

}  // namespace
}  // namespace tablier::testing
