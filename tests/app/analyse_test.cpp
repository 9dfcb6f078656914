#include <set>

#include "engine/catalogue.hpp"
#include "engine/support/json.hpp"
#include "tests/support/program.hpp"

using namespace tablier::testing;

TEST_CASE("analyse: finds the mill that wins, with its value") {
  const Finished finished =
      run_tablier({"analyse", "moulin", "--position", "W:Wa1,d1,g4,b6:Bc3,e4,d5:H0,0", "--agent",
                   "alphabeta:depth=3", "--json"});
  CHECK(finished.status == 0);
  CHECK(finished.out == Mentions{"\"best\":\"g4-g1x"});
  CHECK(finished.out == Mentions{"\"value\":1.0"});
}

TEST_CASE("analyse: every game has an agent for it, and chance acts first if it must") {
  for (const tablier::GameEntry& entry : tablier::all_games()) {
    const Finished finished = run_tablier({"analyse", std::string(entry.name), "--time", "0.005"});
    INFO(finished.err);
    CHECK(finished.status == 0);
    CHECK(finished.out == Mentions{entry.name == "backgammon" ? "cubeless" : "value"});
  }
}

TEST_CASE("analyse: the lines of a search that is cut short are those of its last whole depth") {
  const auto check = [](const char* game, const char* position, const std::string& agent,
                        int nodes) {
    const auto analysed = [&](const std::string& limits) {
      return tablier::Json::parse(run_tablier({"analyse", game, "--position", position, "--json",
                                               "--agent", agent + limits})
                                      .out);
    };
    INFO(agent, nodes);
    const std::string limit = fmt::format("nodes={}", nodes);
    const tablier::Json cut = analysed(limit);
    CHECK(cut["moves"][0]["value"] >= cut["moves"][1]["value"]);
    CHECK(cut["moves"][1]["value"] >= cut["moves"][2]["value"]);
    CHECK(cut["moves"] == analysed(limit + ",depth=" + cut["depth"].dump())["moves"]);
  };
  for (const int nodes : {5'000, 40'000, 600'000}) {
    check("dames", "W:WK47,K48,K49:BK5", "best:tables=false,", nodes);
  }
  for (const int nodes : {500, 2'000}) check("backgammon", "start", "best:tables=false,", nodes);
}

TEST_CASE("analyse: policy gives each move its own probability and value") {
  const std::vector<std::string> command{"analyse", "dames", "--agent", "policy", "--lines", "9"};
  CHECK(run_tablier(command).out == Mentions{"policy  line"});
  const tablier::Json moves = tablier::Json::parse(
      run_tablier({"analyse", "dames", "--agent", "policy", "--lines", "99", "--json"})
          .out)["moves"];
  double sum = 0;
  std::set<double> values;
  for (std::size_t i = 0; i < moves.size(); ++i) {
    sum += moves[i]["probability"].get<double>();
    values.insert(moves[i]["value"].get<double>());
    CHECK(moves[i]["probability"] <= moves[i == 0 ? 0 : i - 1]["probability"]);
  }
  CHECK(sum == doctest::Approx(1));
  CHECK(values.size() > 1);
}

TEST_CASE("analyse: without a table, perfect says how far one would reach, and what plays beyond") {
  const Scratch cache;
  const auto analysed = [&](const char* agent) {
    return Running({"env", "XDG_CACHE_HOME=" + cache.path(""), program_path("tablier"), "analyse",
                    "dames", "--position", "W:WK47,K48,K49:BK5,K4", "--agent", agent})
        .wait();
  };
  CHECK(analysed("perfect").err ==
        Mentions{"up to 4 pieces; for any other position, use the agent best"});
  CHECK(analysed("best:nodes=100").status == 0);
}

TEST_CASE("analyse: a finished game, or an agent that does not suit, is refused") {
  const Finished over = run_tablier({"analyse", "dames", "--position", "B:W50:B"});
  CHECK(over.status == 2);
  CHECK(over.err == Mentions{"the game is over"});
  const Finished unsuited = run_tablier({"analyse", "pachisi", "--agent", "alphabeta"});
  CHECK(unsuited.status == 2);
  CHECK(unsuited.err == Mentions{"these agents do:"});
  CHECK(unsuited.err == Mentions{"expectimax"});
}
