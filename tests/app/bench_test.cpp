#include "engine/catalogue.hpp"
#include "engine/support/files.hpp"
#include "engine/support/json.hpp"
#include "tests/support/learning.hpp"
#include "tests/support/networks.hpp"
#include "tests/support/program.hpp"

namespace tablier::testing {
namespace {

Json brief_bench(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), {"bench", "--seconds", "0.001", "--json"});
  const Finished run = run_tablier(arguments);
  INFO(run.err);
  REQUIRE(run.status == 0);
  return Json::parse(run.out);
}

TEST_CASE("bench: every game has each figure that its kind allows") {
  const Json games = brief_bench({}).at("games");
  REQUIRE(games.size() == all_games().size());
  for (const Json& row : games) {
    INFO(row.dump());
    const Kind kind = load_game(row.at("game").get<std::string>())->info().kind;
    for (const char* name :
         {"playouts", "plies", "mcts", "network", "scattered", "selfplay", "nodes"}) {
      CHECK(row.at(name).get<double>() > 0);
    }
    CHECK(row.at("perft").is_null() == (kind == Kind::Pucks));
    CHECK(row.at("alphabeta").is_null() == (kind != Kind::Deterministic));
    CHECK_FALSE(row.contains("libtorch"));
  }
}

TEST_CASE("bench: the fixed searches change with the rules, and with nothing else") {
  const Json plain = brief_bench({"moulin", "--only", "nodes"});
  const Json other = brief_bench({"moulin", "--seed", "9", "--selfplay-threads", "2"});
  CHECK(plain.at("nodes") == other.at("nodes"));
  CHECK(plain.at("moves") == other.at("moves"));
  CHECK_FALSE(plain.at("games").at(0).contains("mcts"));
  CHECK(plain.at("nodes") != brief_bench({"moulin:max-plies=6", "--only", "nodes"}).at("nodes"));
}

TEST_CASE("bench: an unknown figure and another game's network are refused") {
  const Finished unknown = run_tablier({"bench", "--only", "playout"});
  CHECK(unknown.status == 2);
  CHECK(unknown.err == Mentions{"playouts"});
  const Scratch scratch;
  const std::string path = scratch.path("moulin é.safetensors");
  write_file(path, network_bytes(opinionated_network(*load_game("moulin"))));
  CHECK(run_tablier({"bench", "--net", path}).status == 2);
  const Finished foreign = run_tablier({"bench", "dames", "--net", path});
  CHECK(foreign.status == 2);
  CHECK(foreign.err == Mentions{path});
  CHECK(brief_bench({"moulin", "--net", path, "--only", "network"})["games"][0]["network"] > 0);
}

TEST_CASE("bench: --libtorch adds the learner's figure" * needs_learner()) {
  const Json row = brief_bench({"moulin", "--only", "perft", "--libtorch"}).at("games").at(0);
  CHECK(row.at("libtorch").get<double>() > 0);
}

}  // namespace
}  // namespace tablier::testing
