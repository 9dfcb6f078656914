// Sources of results that are unsafe to rate together.

#include <filesystem>

#include "tests/support/program.hpp"

namespace tablier::testing {
namespace {

struct Sources {
  std::string match(const std::string& file, const std::string& agent, const char* seed,
                    const std::vector<std::string>& more = {}) const {
    std::vector<std::string> command{"match", "puluc",  agent, "random", "--games",
                                     "12",    "--seed", seed,  "--db",   scratch.path(file)};
    command.insert(command.end(), more.begin(), more.end());
    REQUIRE(run_tablier(command).status == 0);
    return scratch.path(file);
  }

  std::string exported(const std::string& store, const std::string& file) const {
    REQUIRE(run_tablier({"export", store, "--out", scratch.path(file)}).status == 0);
    return scratch.path(file);
  }

  static std::string warnings(const std::string& one, const std::string& other) {
    const Finished finished = run_tablier({"rate", one, other});
    CHECK(finished.status == 0);
    return finished.err;
  }

  Scratch scratch;
};

TEST_CASE_FIXTURE(Sources, "rate: games that two sources hold get a warning, and others none") {
  const std::string store = match("a.db", "greedy", "1");
  CHECK(warnings(store, match("b.db", "greedy", "2")).empty());
  CHECK(warnings(store, match("c.db", "greedy", "1")) == Mentions{"c.db repeats 12 games of"});
  CHECK(warnings(store, exported(store, "a.jsonl")) == Mentions{"a.jsonl repeats 12 games of"});
  for (const char* seedless : {"a.csv", "a.pgn"}) {
    CHECK(warnings(store, exported(store, seedless)) == Mentions{"same players and results"});
  }
  const std::string short_sheet = "white,black,result\nAda,Bob,1-0\n";
  CHECK(warnings(scratch.write("1.csv", short_sheet), scratch.write("2.csv", short_sheet)).empty());
}

TEST_CASE_FIXTURE(Sources, "rate: one name for two agents gets a warning") {
  const std::string store = match("a.db", "mcts:name=bot", "1", {"--nodes", "4"});
  CHECK(warnings(store, match("b.db", "mcts:name=bot", "2", {"--nodes", "4"})).empty());
  CHECK(warnings(store, match("c.db", "mcts:name=bot", "2", {"--nodes", "8"})) ==
        Mentions{"\"bot\" played under two sets of limits"});
  CHECK(warnings(store, exported(match("d.db", "greedy:name=bot", "2"), "d.jsonl")) ==
        Mentions{R"("bot" is both "mcts" and "greedy")"});
}

}  // namespace
}  // namespace tablier::testing
