#include "engine/support/files.hpp"
#include "engine/support/text.hpp"
#include "tests/support/program.hpp"

namespace tablier::testing {
namespace {

constexpr std::string_view kClubGames =
    "[Event \"Club\"]\n[White \"=1+1\"]\n[Black \"O'Neil, \\\"Jo\\\"\"]\n[Result \"2-0\"]\n"
    "1. 32-28 19-23 2. 28x19 14x23 *\n\n[White \"Ann\"]\n[Black \"=1+1\"]\n1. 31-26 1-1\n";

TEST_CASE("replay: counts all games, names a bad one, and gives status 2") {
  const Scratch scratch;
  const Finished good = run_tablier({"replay", scratch.write("a.pdn", kClubGames), "--json"});
  CHECK(good.status == 0);
  CHECK(good.out == Mentions{R"("games":2,"rejected":0)"});
  const std::string path = scratch.write("b.pdn", "32-28 32-28 *\n" + std::string(kClubGames));
  const Finished bad = run_tablier({"replay", path, "--json"});
  CHECK(bad.status == 2);
  CHECK(bad.out == Mentions{R"("games":3,"rejected":1)"});
  CHECK(bad.err == Mentions{"b.pdn:1: game 1, move 1: illegal move"});
  CHECK(run_tablier({"replay", scratch.write("empty.pdn", "")}).status == 2);
}

TEST_CASE("export: PDN survives a trip through JSON Lines") {
  const Scratch scratch;
  const std::string source = scratch.write("caf\u00e9 club.pdn", kClubGames);
  REQUIRE(run_tablier({"export", source, "--out", scratch.path("a.JSONL")}).status == 0);
  const Finished back = run_tablier({"export", scratch.path("a.JSONL"), "--format", "pdn"});
  CHECK(back.out == Mentions{"1. 32-28 19-23 2. 28x19 14x23 *"});
  CHECK(back.out == run_tablier({"export", source, "--format", "pdn"}).out);
}

TEST_CASE("export: a name is no formula in CSV, and is escaped in PGN") {
  const Scratch scratch;
  const std::string source = scratch.write("a.pdn", kClubGames);
  CHECK(run_tablier({"export", source, "--format", "csv"}).out ==
        "game,set,white,black,result,points1,points2,ending\n"
        "dames,,'=1+1,\"O'Neil, \"\"Jo\"\"\",1-0,1,-1,\n"
        "dames,,Ann,'=1+1,1/2-1/2,0,0,\n");
  CHECK(run_tablier({"export", source, "--format", "pgn"}).out ==
        Mentions{"[Black \"O'Neil, \\\"Jo\\\"\"]\n[Result \"1-0\"]\n[Variant \"dames\"]\n\n1-0\n"});
}

TEST_CASE("export: CSV has columns for the largest table, and PGN refuses it") {
  const Scratch scratch;
  const std::string source =
      scratch.write("a.jsonl", R"({"game":"moulin","players":["A","B"],"moves":[]})"
                               "\n"
                               R"({"game":"dominoes:players=3","players":["A","B","C"],"set":4,)"
                               R"("result":{"places":[2,1,1],"points":[-1,1,1]},"moves":[]})");
  CHECK(run_tablier({"export", source, "--format", "csv"}).out ==
        "game,set,player1,player2,player3,place1,place2,place3,points1,points2,points3,ending\n"
        "moulin,,A,B,,*,*,,,,,\n"
        "dominoes:players=3,4,A,B,C,3,1,1,-1,1,1,\n");
  CHECK(run_tablier({"export", source, "--format", "pgn"}).err == Mentions{"two players"});
  CHECK(run_tablier({"export", source, "--format", "pgn", "--game", "morris"}).status == 0);
}

TEST_CASE("export: a store's games replay, and are rated as the store is") {
  const Scratch scratch;
  const std::string store = scratch.path("results.db");
  REQUIRE(run_tablier({"tournament", "dames", "random:name=a", "random:name=b", "random:name=c",
                       "--games", "4", "--db", store, "--threads", "1"})
              .status == 0);
  const std::string ratings = run_tablier({"rate", store, "--csv"}).out;
  REQUIRE(!ratings.empty());
  for (const std::string name : {"g.pdn", "g.jsonl", "g.csv", "g.pgn"}) {
    CAPTURE(name);
    const Finished run = run_tablier({"export", store, "--out", scratch.path(name), "--json"});
    CHECK(run.out == Mentions{R"("games":12)"});
    CHECK(run_tablier({"rate", scratch.path(name), "--csv"}).out == ratings);
  }
  const Finished replayed = run_tablier({"replay", scratch.path("g.pdn"), scratch.path("g.jsonl")});
  CHECK(replayed.out == Mentions{"games: 24, rejected: 0, unfinished: 0"});
  CHECK(replayed.err.empty());
  const Finished pair = run_tablier({"export", store, "--player", "a", "--player", "c"});
  CHECK(split(trim(pair.out), '\n').size() == 4);
  CHECK(run_tablier({"export", scratch.path("g.pdn"), "--format", "csv", "--out", store}).err ==
        Mentions{"is a results store"});
}

TEST_CASE("export: a refusal leaves the files as they were") {
  const Scratch scratch;
  const std::string source = scratch.write("a.pdn", std::string(kClubGames) + "32-28 32-28 *");
  const std::string out = scratch.write("out.jsonl", "precious");
  CHECK(run_tablier({"export", source, "--out", out}).err == Mentions{"--skip-bad"});
  CHECK(run_tablier({"export", source, "--out", out, "--skip-bad", "--player", "Anne"}).err ==
        Mentions{"Ann"});
  CHECK(read_file(out) == "precious");
  CHECK(scratch.names() == std::vector<std::string>{"a.pdn", "out.jsonl"});
  CHECK(run_tablier({"export", source, "--out", source}).err == Mentions{"the file being read"});
  CHECK(run_tablier({"export", source, "--out", scratch.path("a.xls")}).status == 2);
  CHECK(run_tablier({"export", source, "--out", out, "--skip-bad", "--json"}).out ==
        Mentions{R"("games":2,"rejected":1)"});
}

}  // namespace
}  // namespace tablier::testing
