#include <fmt/format.h>

#include "arena/results/csv.hpp"
#include "arena/results/result_files.hpp"
#include "arena/results/source.hpp"
#include "engine/records/json_lines.hpp"
#include "engine/support/text.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/places.hpp"

namespace tablier::testing {
namespace {

/// Each table as "game: A>B A=B (1 unfinished)".
std::string results_digest(const Results& results) {
  std::vector<std::string> parts;
  for (const ResultTable& table : results.tables()) {
    parts.push_back(table.shape().game + ":");
    for (const ResultRow& row : table.rows()) {
      std::string game = table.names()[row.players[0]];
      for (Seat seat = 1; seat < table.shape().seats; ++seat) {
        const int gap = row.result.place[seat] - row.result.place[seat - 1];
        game += (gap == 0 ? "=" : gap > 0 ? ">" : "<") + table.names()[row.players[seat]];
      }
      parts.push_back(game);
    }
    if (table.unfinished > 0) parts.push_back(fmt::format("({} unfinished)", table.unfinished));
    if (table.unopposed > 0) parts.push_back(fmt::format("({} unopposed)", table.unopposed));
  }
  return join(parts, " ");
}

/// What is read from a file of that name and text, then any warnings; or why it is refused.
std::string reading_of(const std::string& name, std::string_view text) {
  Results results;
  ResultSource source(results, name);
  const std::string refused = refusal([&] { read_text_results(text, source); });
  return refused.empty() ? results_digest(results) + join(source.warnings(), "") : refused;
}

std::string sheet_of(const std::string& rows) {
  return reading_of("club.csv", "white,black,result\n" + rows);
}

TEST_CASE("results: every usual way to write a result is read") {
  for (const std::string win : {"1-0", "2-0", "1", "1.0", "1 – 0", "1:0", "'1-0"}) {
    CHECK(sheet_of("A,B," + win) == "results: A>B");
  }
  for (const std::string draw :
       {"1-1", "1/2-1/2", "½-½", "0.5", "\"0,5\"", "0,5", "½", "0.5-0.5", "Nulle"}) {
    CHECK(sheet_of("A,B," + draw) == "results: A=B");
  }
  for (const std::string loss : {"0-1", "0-2", "0"})
    CHECK(sheet_of("A,B," + loss) == "results: A<B");
  CHECK(sheet_of("A,B,*\nA,B,\nA,B,0-0") == "results: (3 unfinished)");
}

TEST_CASE("results: a club's file is read with any separator, case, title and order of columns") {
  CHECK(
      reading_of("a", "Club, 2024;;\n;;\nRÉSULTAT;Noirs;Blancs\n0,5;B;A\n\n2-0; \"C;D\" ;A;;\n") ==
      "results: A=B A>C;D");
  CHECK(reading_of("a.txt", "Game\tPlayer 1\tPlayer_2\tResult\n1\tA\tB\t1\n2\tB\tA\t1\n") ==
        "results: A>B B>A");
  CHECK(sheet_of("A,B,1\nwhite,black,result\nRonde 2,,\nB,A,1") ==
        "results: A>B B>Aclub.csv:4: taking \"Ronde 2\" for a title");
  CHECK(sheet_of("Émile  Roy,B,1\nB,émile ROY,1") == Mentions{"Émile  Roy>B B>Émile  Roy"});
}

TEST_CASE("results: UTF-8, UTF-16 and Windows-1252 give the same players") {
  const Scratch scratch;
  const std::string latin = "blancs;noirs;r\xe9sultat\r\nL\xe9o;B;\xbd-\xbd\r\n";
  std::string wide = "\xff\xfe";
  for (const char letter : latin) wide += {letter, '\0'};
  for (const std::string& bytes :
       {latin, wide, std::string("\ufeffblancs;noirs;résultat\rLéo;B;½-½")}) {
    CHECK(results_digest(read_result_files({scratch.write("été 1.csv", bytes)})) ==
          "results: Léo=B");
  }
}

TEST_CASE("results: a row that can't be read is an error with its line") {
  CHECK(sheet_of("\"A\nA\",B,1\n\nA,B,3-1") ==
        Mentions{"club.csv:5: cannot read the result \"3-1\""});
  CHECK(sheet_of("A,B,2") == Mentions{"club.csv:2: cannot read"});
  CHECK(sheet_of("A,B") == Mentions{":2: the row ends before its result"});
  CHECK(sheet_of("A\nA,B,1") == Mentions{":2: \"A\" stands alone"});
  CHECK(sheet_of(",B,1-0") == Mentions{":2: a player's name is missing"});
  CHECK(sheet_of("A,A,1-0") == Mentions{":2: \"A\" is on both sides"});
  CHECK(sheet_of("Roy,J,B,1-0") == Mentions{":2: the row has 4 cells"});
  CHECK(sheet_of("\"A,B,1-0\nA,B,1") == Mentions{":2: a quote opens"});
  CHECK(sheet_of(std::string(65537, 'a') + ",B,1") == Mentions{"limit of 65536 bytes"});
  CHECK(reading_of("c", "A,B,1\nwhite,black,result") == Mentions{"c:1: this game stands above"});
  CHECK(reading_of("c", "white,black,result,result") == Mentions{"c:1: several columns"});
  CHECK(reading_of("c", "home,away,result") == Mentions{"found no header"});
  CHECK(sheet_of("") == Mentions{"no game"});
  CHECK(reading_of("c", " \n") == "c is empty");
}

TEST_CASE("results: a name that looks like a formula is guarded, and comes back as it was") {
  for (const std::string name : {"=1+1", "+a", "-a", "@a", "'=a", "a,\"b\"", "'t Hart"}) {
    CHECK(std::string("=+-@").find(csv_text(name)[0]) == std::string::npos);
    CHECK(sheet_of(csv_text(name) + ",B,1") == "results: " + name + ">B");
  }
}

TEST_CASE("results: more than two players have places") {
  const std::string header = "player1,player2,player3,place1,place2,place3\n";
  CHECK(reading_of("c", header + "A,B,C,2,1,2\nA,B,C,,,") == "results: A<B>C (1 unfinished)");
  CHECK(reading_of("c", header + "A,B,C,2,1,4") == Mentions{"c:2: a place must be from 1 to 3"});
  CHECK(reading_of("c", header + "A,B,C,2,1,") == Mentions{"c:2: a player's place is missing"});
}

TEST_CASE("results: the sets of two files are different sets") {
  const Scratch scratch;
  const std::string text = "game,set,white,black,result\nDames,7,A,B,1\ndames,7,B,A,1\n";
  const Results results = read_result_files({scratch.write("1", text), scratch.write("2", text)});
  CHECK(results_digest(results) == "dames: A>B B>A A>B B>A");
  const std::vector<ResultRow>& rows = results.tables()[0].rows();
  CHECK((rows[0].set == rows[1].set && rows[1].set != rows[2].set));
}

TEST_CASE("results: WhiteElo is not White, and a game may have no moves") {
  CHECK(reading_of("a.pgn", R"([WhiteElo "2700"] [White "A \"x\""] [BlackElo "1"] [Black "B"]
[Result "1-0"]

[White "B"] [Black "C"] [Result "1/2-1/2"] 1/2-1/2
[White "?"] [Black "C"] [Result "1-0"] 1. e4 1-0
[White "C"] [Black "B"] [Result "*"] 1. e4 *)") ==
        "results: A \"x\">B B=C (1 unfinished) (1 unopposed)");
}

TEST_CASE("results: where the tag and the game's end disagree, the tag counts, with a warning") {
  CHECK(reading_of("a.pgn", "\n[White \"A\"]\n[Black \"B\"]\n[Result \"1-0\"]\n1. e4 0-1") ==
        Mentions{"A>Ba.pgn:2: game 1: the Result tag says \"1-0\" but the moves end in 0-1"});
}

TEST_CASE("results: comments, variations and castling hold no result") {
  CHECK(
      reading_of("a", "[White \"A\"][Black \"B\"] 1. 0-0 {1-0 [%clk 1]} (1. e4 1-0) ; 1-0\n0-1") ==
      "results: A<B");
  CHECK(reading_of("a.pgn", "[White \"A\"]\n{ open\n[White \"B\"] {shut} 1-0") ==
        Mentions{"a.pgn:2: this comment has no end"});
  CHECK(reading_of("a.pgn", "[White \"A\"]\n[Black]") == Mentions{"a.pgn:2: "});
  CHECK(reading_of("a.pgn", "[Result \"won\"]") == Mentions{"a.pgn:1: game 1: the result"});
  CHECK(reading_of("a.pgn", "hello") == Mentions{"no game"});
}

TEST_CASE("results: PDN and JSON Lines are known by their text, and a bad game is an error") {
  CHECK(reading_of("a", R"([White "A"][Black "B"][Result "2-0"] 1. 32-28 2-0
[White "A"][Black "B"][GameType "20,W,10,10,N2,0"] 1. 32-28 1-1)") == "dames: A>B A=B");
  GameRecord record;
  record.game = "Moulin";
  record.players = {"A", "B"};
  const std::string unfinished = json_line(record);
  record.result = Result::won_by(1);
  const std::string won = json_line(record);
  CHECK(reading_of("a", won + unfinished) == "moulin: A<B (1 unfinished)");
  CHECK(reading_of("a", won + "{\"game\":") == Mentions{"a:2: game 2"});
}

TEST_CASE("results: an accent is the same whether it is one character or two") {
  CHECK(sheet_of("Zo\u00e9,B,1-0\nZOE\u0301,B,0-1") == Mentions{"results: Zo\u00e9>B Zo\u00e9<B"});
  CHECK(sheet_of("\u00c7a\u00ff,B,1\nc\u0327ay\u0308,B,0") == Mentions{"\u00ff>B \u00c7a\u00ff<B"});
  CHECK(sheet_of("Zo\u00e9,Zoe\u0300,1-0") == "results: Zo\u00e9>Zoe\u0300");
}

TEST_CASE("results: each value of a game column is a game, ours or not, unless it numbers them") {
  const auto games = [](const std::vector<std::string>& cells) {
    return reading_of("c", "game,white,black,result\n" + join(cells, ",A,B,1\n") + ",A,B,1\n");
  };
  CHECK(games({"Go", "Chess960", "go"}) == Mentions{"Go: A>B A>B Chess960: A>Bc:4: taking \"go\""});
  CHECK(games({"Othello", "morris"}) == "Othello: A>B moulin: A>B");
  CHECK(games({"8x8", "10x10"}) == "8x8: A>B 10x10: A>B");
  CHECK(games({"1", "2", "1"}) == "results: A>B A>B A>B");
  CHECK(games({"Partie 1", "R1-G2", "3b"}) == "results: A>B A>B A>B");
  CHECK(games({"qWxz", "Pm4ka", "hTrw", "Zk9vv", "bbNq"}) == "results: A>B A>B A>B A>B A>B");
}

TEST_CASE("results: a bye needs no result, and an apostrophe makes it a player") {
  CHECK(sheet_of("A,bye\nBYE,B,+\nA,B,1") == "results: A>B");
  CHECK(sheet_of("A,'Bye,1\nA,-,1") == "results: A>Bye (1 unopposed)");
}

TEST_CASE("results: PGN takes tags without quotes, as PDN does") {
  CHECK(reading_of("a", "[White Roy, Eve]\n[Black B]\n[Result 1-0]\n") == "results: Roy, Eve>B");
}

TEST_CASE("results: a set that a spreadsheet has rounded gets a warning") {
  CHECK(reading_of("a.csv", "white,black,result,set\nA,B,1-0,\nA,B,1-0,3.0\nA,B,1-0,4.29E+09") ==
        Mentions{"A>B A>B A>Ba.csv:4: cannot read the set \"4.29E+09\""});
}

}  // namespace
}  // namespace tablier::testing
