// What users stored with an earlier release must open whole. These files are never made again.

#include <algorithm>
#include <filesystem>

#include "engine/support/files.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/places.hpp"
#include "tests/support/program.hpp"

namespace tablier::testing {
namespace {

/// A copy, since opening a file may upgrade it.
std::string copy_of_fixture(const Scratch& scratch, const std::string& name) {
  std::filesystem::copy(source_path("tests/fixtures/format-1/" + name), scratch.path(name));
  return scratch.path(name);
}

}  // namespace

TEST_CASE("fixtures: a network of format 1 plays") {
  const Scratch scratch;
  const std::string agent = "policy:net=" + copy_of_fixture(scratch, "network.safetensors");
  const Finished match =
      run_tablier({"match", "hounds-and-jackals", agent, "--games", "2", "--json"});
  CHECK(match.status == 0);
  CHECK(match.out == Mentions{"\"games\":2"});
}

TEST_CASE("fixtures: a store of format 1 has its four games, and every move replays") {
  const Scratch scratch;
  const std::string store = copy_of_fixture(scratch, "results.db");
  CHECK(run_tablier({"rate", store}).out == Mentions{"moulin: 2 players, 4 games"});
  REQUIRE(run_tablier({"export", store, "--out", scratch.path("games.jsonl")}).status == 0);
  const Finished replayed = run_tablier({"replay", scratch.path("games.jsonl"), "--json"});
  CHECK(replayed.status == 0);
  CHECK(replayed.out == Mentions{"\"games\":4"});
}

TEST_CASE("fixtures: a run of format 1 goes on from its second generation") {
  const Scratch scratch;
  const std::string run = copy_of_fixture(scratch, "run");
  const std::string before = read_file(run + "/metrics.jsonl");
  CHECK(run_tablier({"train", "hounds-and-jackals", "--out", run, "--generations", "3"}).status ==
        0);
  const std::string after = read_file(run + "/metrics.jsonl");
  CHECK(after.starts_with(before));
  CHECK(std::ranges::count(after, '\n') == 3);
}

TEST_CASE("fixtures: a saved game of format 1 goes on after 32-28 19-23, where White must take") {
  const Scratch scratch;
  const std::string saved = copy_of_fixture(scratch, "game.jsonl");
  CHECK(run_tablier({"play", "--load", saved}, "quit\n").out == Mentions{"28x19"});
}

}  // namespace tablier::testing
