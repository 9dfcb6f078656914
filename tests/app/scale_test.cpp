// The rating scale, as the commands give it.

#include <filesystem>

#include "engine/support/files.hpp"
#include "engine/support/json.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/places.hpp"
#include "tests/support/program.hpp"

namespace tablier::testing {
namespace {

Json json_of(std::vector<std::string> arguments) {
  arguments.emplace_back("--json");
  const Finished finished = run_tablier(arguments);
  REQUIRE_MESSAGE(finished.status == 0, finished.err);
  return Json::parse(finished.out);
}

}  // namespace

TEST_CASE("agents: a game's levels have names, and ratings under the options of its scale") {
  const std::string listed = run_tablier({"agents", "moulin"}).out;
  CHECK(listed == Mentions{"best:level=10  Master"});
  CHECK(listed == Mentions{" Elo\n"});
  CHECK(run_tablier({"agents", "moulin:flying=false"}).out.find("Elo") == std::string::npos);
}

TEST_CASE("gauge: greedy has 1000, and its stored games rate it alike") {
  const Scratch scratch;
  const std::string store = scratch.path("games.db");
  const Json gauged = json_of({"gauge", "moulin", "greedy", "--db", store});
  CHECK(gauged["ladder"] == "reference-moulin-1");
  CHECK(gauged["error"].get<double>() <= 50);
  CHECK(std::abs(gauged["elo"].get<double>() - 1000) < 90);
  const Json pool = json_of({"rate", store})["pools"][0];
  CHECK(pool["scale"] == "reference-moulin-1");
  CHECK(pool["games"] == gauged["games"]);
  double rated = 0;
  for (const Json& player : pool["players"]) {
    if (player["name"] == "greedy") rated = player["elo"];
  }
  CHECK(std::abs(rated - gauged["elo"].get<double>()) < 5);
}

TEST_CASE("gauge: options without a ladder are refused, with the way to a rating") {
  const Finished refused = run_tablier({"gauge", "backgammon:cube=true", "greedy"});
  CHECK(refused.status == 2);
  CHECK(refused.err == Mentions{"Use plain backgammon, or rate it"});
}

TEST_CASE("tournament: rungs put it on the scale; a hopeless anchor gets a warning") {
  const std::vector<std::string> command{"tournament",       "moulin",  "greedy", "random",
                                         "reference:rung=7", "--games", "20"};
  CHECK(run_tablier(command).out == Mentions{"on the scale reference-moulin-1"});
  std::vector<std::string> anchored = command;
  anchored.insert(anchored.end(), {"--anchor", "random=0"});
  CHECK(run_tablier(anchored).err == Mentions{"The anchor random lost nearly everything"});
}

TEST_CASE("tune: fewer random moves are found to be better, and the test agrees") {
  const Json tuned = json_of({"tune", "puluc", "reference:slips=900", "--param", "slips=0..1000",
                              "--games", "1200", "--luck"});
  CHECK(tuned["parameters"][0]["start"] == 900);
  CHECK(tuned["parameters"][0]["tuned"].get<int>() < 300);
  CHECK(tuned["test"]["adjusted_elo"].get<double>() > 100);
}

TEST_CASE("train: a new run is rated on the ladder, and never drawn over an old one") {
  const Scratch scratch;
  const std::string fresh = scratch.path("fresh");
  const Json summary = json_of({"train", "hounds-and-jackals", "--out", fresh, "--generations", "2",
                                "--set", "samples=200", "--set", "rating.margin=60"});
  CHECK(summary["scale"] == "reference-hounds-and-jackals-1");
  CHECK(summary["elo_error"].get<double>() <= 60);
  for (const char* field : {"\"cpu_seconds\":", "\"simulations\":", "\"scale\":\"reference-"}) {
    CHECK(read_file(fresh + "/metrics.jsonl") == Mentions{field});
  }

  const std::string old = scratch.path("old");
  std::filesystem::copy(source_path("tests/fixtures/format-1/run"), old);
  CHECK(json_of({"train", "hounds-and-jackals", "--out", old, "--generations", "3"})["scale"] ==
        "random = 0; greedy");

  REQUIRE(run_tablier({"report", fresh, old, "--out", scratch.path("page.html")}).status == 0);
  const std::string page = read_file(scratch.path("page.html"));
  CHECK(page == Mentions{"Elo, on the scale reference-hounds-and-jackals-1</figcaption>"});
  CHECK(page == Mentions{"Elo, on the scale random = 0; greedy</figcaption>"});

  const std::string csv = scratch.path("curves.csv");
  REQUIRE(run_tablier({"report", fresh, "--by", "games", "--out", csv}).status == 0);
  CHECK(
      read_file(csv).starts_with("game,settings,run,seed,metric,scale,games,value,low,high\n"
                                 "hounds-and-jackals,,fresh,1,elo,reference-hounds"));
  CHECK(run_tablier({"report", fresh, "--out", scratch.write("mine.csv", "a,b\n")}).status == 2);
}

}  // namespace tablier::testing
