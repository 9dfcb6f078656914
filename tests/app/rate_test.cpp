#include <sys/stat.h>

#include "engine/support/files.hpp"
#include "engine/support/spec.hpp"
#include "tests/support/program.hpp"

namespace tablier::testing {
namespace {

constexpr std::string_view kClubSheet =
    "blancs;noirs;résultat\nAda;Bob;2-0\nBob;Ada;1-1\nAda;Bob;\n";

TEST_CASE("rate: a club's sheet gives text, CSV and JSON, and its unfinished games are reported") {
  const Scratch scratch;
  const std::string sheet = scratch.write("mon club.csv", kClubSheet);
  // Three points in four are 400 log10(3) = 190.85 Elo.
  const Finished text = run_tablier({"rate", sheet, "--plain", "--anchor", "Bob=1000"});
  CHECK(text.out == Mentions{"+1190.8"});
  CHECK(text.out == Mentions{"1 unfinished game"});
  CHECK(run_tablier({"rate", sheet, "--plain", "--csv", "--game", "Dames"}).out ==
        Mentions{"\ndames,1,1,Ada,95.42,"});
  CHECK(run_tablier({"rate", sheet, sheet, "--plain", "--json"}).out ==
        Mentions{R"({"pools":[{"game":"results","games":2,)"});
}

TEST_CASE("rate: a store's games are rated by their sets") {
  const Scratch scratch;
  const std::string store = scratch.path("results.db");
  REQUIRE(
      run_tablier({"match", "puluc", "greedy", "random", "--games", "20", "--db", store}).status ==
      0);
  CHECK(run_tablier({"rate", store}).out == Mentions{"puluc: 2 players, 20 games in 10 sets"});
}

TEST_CASE("rate: --game takes one game, and by its bare name all of its options") {
  const Scratch scratch;
  const std::string sheet = scratch.write("club.csv",
                                          "game,white,black,result\n"
                                          "moulin,Ada,Bob,1-0\n"
                                          "puluc,Cleo,Dan,1-0\n"
                                          "puluc:pieces=2,Eve,Finn,1-0\n");
  const std::string bare = run_tablier({"rate", sheet, "--game", "Puluc"}).out;
  CHECK(bare == Mentions{"Cleo"});
  CHECK(bare == Mentions{"Finn"});
  CHECK(bare != Mentions{"Ada"});
  const std::string exact = run_tablier({"rate", sheet, "--game", "puluc:pieces=2"}).out;
  CHECK(exact == Mentions{"Finn"});
  CHECK(exact != Mentions{"Cleo"});
  CHECK(run_tablier({"rate", sheet, "--game", "dames"}).status == 2);
}

TEST_CASE("rate: bad input gives status 2 and no ratings") {
  const Scratch scratch;
  const Finished bad = run_tablier({"rate", scratch.write("a.csv", "white,black,result\nA,B,x\n")});
  CHECK((bad.status == 2 && bad.out.empty()));
  CHECK(bad.err == Mentions{"a.csv:2:"});
  CHECK(run_tablier({"rate", scratch.path("missing.pgn")}).status == 2);
}

TEST_CASE("report: results and runs go on one page, and never over an input") {
  const Scratch scratch;
  const std::string sheet = scratch.write("club.csv", kClubSheet);
  ::mkdir(scratch.path("run").c_str(), 0700);
  scratch.write("run/config.toml", "game = 'moulin'\n");
  scratch.write("run/metrics.jsonl", "{\"generation\":1,\"value_loss\":0.5}\n");
  const std::string page = scratch.path("page.html");
  CHECK(run_tablier({"report", sheet, scratch.path("run"), "--out", page}).status == 0);
  CHECK(read_file(page) == Mentions{"Ada against Bob"});
  CHECK(read_file(page) == Mentions{"Value loss"});
  CHECK(run_tablier({"report", sheet, "--out", sheet}).status == 2);
  CHECK(read_file(sheet) == kClubSheet);
  const auto unused =
      run_tablier({"report", scratch.path("run"), "--out", page, "--anchor", "A=0"});
  CHECK(unused.status == 2);
  CHECK(unused.err == Mentions{"only runs were given"});
}

TEST_CASE("rate: forfeits are told, from a store and from each of its exports") {
  const Scratch scratch;
  const std::string store = scratch.path("results.db");
  const std::string bot = "ugi:name=bot,arg=ugi,arg=exit,cmd=" +
                          Spec::escape(source_path("tests/app/engines/mock_engine.sh"));
  REQUIRE(run_tablier({"match", "dames", bot, "random", "--games", "4", "--db", store}).status ==
          0);
  CHECK(run_tablier({"rate", store}).out == Mentions{"Lost by forfeit: bot 4 of 4."});
  for (const char* name : {"a.jsonl", "a.pdn", "a.pgn", "a.csv"}) {
    REQUIRE(run_tablier({"export", store, "--out", scratch.path(name)}).status == 0);
    CHECK(run_tablier({"rate", scratch.path(name)}).out == Mentions{"forfeit: bot 4 of 4."});
  }
  CHECK(run_tablier({"rate", store, "--json"}).out == Mentions{R"("games":4,"forfeits":4,)"});
  CHECK(run_tablier({"rate", store, "--csv"}).out == Mentions{",lost all,4\n"});
  CHECK(run_tablier({"rate", scratch.write("club.csv", kClubSheet)}).out != Mentions{"forfeit"});
}

TEST_CASE("export: a store's sets are numbered from 0, so that a spreadsheet keeps them apart") {
  const Scratch scratch;
  const std::string store = scratch.path("results.db");
  REQUIRE(run_tablier(
              {"tournament", "puluc", "random", "random", "greedy", "--games", "2", "--db", store})
              .status == 0);
  const std::string sheet = run_tablier({"export", store, "--format", "csv"}).out;
  for (const char* row : {"\npuluc,0,", "\npuluc,1,", "\npuluc,2,"}) CHECK(sheet == Mentions{row});
}

}  // namespace
}  // namespace tablier::testing
