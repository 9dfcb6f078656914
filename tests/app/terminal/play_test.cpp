#include "engine/records/reader.hpp"
#include "engine/support/files.hpp"
#include "tests/support/program.hpp"

namespace tablier::testing {
namespace {

TEST_CASE("play: a saved game goes on with its players and its dice, as if never left") {
  const Scratch scratch;
  const auto play = [&](const std::string& file, const std::string& input) {
    return run_tablier({"play", "puluc", "human:name=Zoé", "human", "--seed", "3", "--save", file},
                       input);
  };
  const std::string whole = scratch.path("whole.jsonl");
  const std::string split = scratch.path("ma partie.jsonl");
  const Finished unbroken = play(whole, "#1\n#1\n#1\n#1\n#1\n#1");
  CHECK(unbroken.status == 0);
  CHECK(unbroken.out.find('\x1b') == std::string::npos);
  play(split, "#1\r\n#1\r\n");
  CHECK(run_tablier({"play", "--load", split}, "#1\n#1\n#1\n#1\n").out == Mentions{"seat 0: Zoé"});
  CHECK(read_file(split) == read_file(whole));
  CHECK(play(whole, "").status == 2);
  CHECK(run_tablier({"play", "dames", "--load", split}).err == Mentions{"holds a game of puluc"});
}

TEST_CASE("play: opponents fill the seats around the person's") {
  const Finished game = run_tablier(
      {"play", "dominoes:players=4", "random", "greedy", "--seat", "1", "--json"}, "quit\n");
  CHECK(parse_json_line(game.out).agents ==
        std::vector<std::string>{"random", "human", "greedy", "random"});
  CHECK(run_tablier({"play", "dames", "--seat", "2"}).status == 2);
  CHECK(run_tablier({"play"}).status == 2);
}

TEST_CASE("play: a mistyped adviser is refused before the game starts") {
  const Finished game = run_tablier({"play", "dames", "random", "--hint", "gredy"}, "quit\n");
  CHECK(game.status == 2);
  CHECK(game.err == Mentions{"greedy"});
}

TEST_CASE("play: a loaded record starts no program") {
  const Scratch scratch;
  const std::string file = scratch.write(
      "game.jsonl", R"({"game":"moulin","agents":["human","ugi:cmd=true"],"moves":[]})");
  CHECK(run_tablier({"play", "--load", file}).err == Mentions{"a record starts none"});
  CHECK(run_tablier({"play", "moulin", "random", "--load", file}, "quit\n").status == 0);
  const std::string usual = scratch.write(
      "usual.jsonl", R"({"game":"backgammon","agents":["human","gnubg"],"moves":[]})");
  CHECK(run_tablier({"play", "--load", usual}).err == Mentions{"a record starts none"});
}

}  // namespace
}  // namespace tablier::testing
