#include "engine/catalogue.hpp"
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
    CHECK(finished.out == Mentions{"value"});
  }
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
