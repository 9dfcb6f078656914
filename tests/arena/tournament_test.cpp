#include "arena/tournament/tournament.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <set>

#include "arena/store/reader.hpp"
#include "arena/tournament/entrants.hpp"
#include "arena/tournament/pairing.hpp"
#include "engine/support/text.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/places.hpp"

namespace tablier::testing::tournament_test {
namespace {

/// The tables of players named by letters, such as "ab ac bc".
std::string tables_of(std::string_view letters, const Pairing& pairing) {
  std::vector<std::string> names;
  for (const char letter : letters) names.emplace_back(1, letter);
  std::vector<std::string> tables;
  for (const Matchup& table : make_tables(names, pairing)) {
    tables.emplace_back();
    for (const int player : table.players) tables.back() += names[player];
  }
  return join(tables, " ");
}

std::string config_refusal(std::string_view text) {
  return refusal([&] { plan_tournament(parse_tournament_config(text, "t.toml")); });
}

TEST_CASE("tournament: a round robin has every choice of agents, a gauntlet its challengers'") {
  CHECK(tables_of("abcd", {}) == "ab ac ad bc bd cd");
  CHECK(tables_of("abcd", {.table_size = 3}) == "abc abd acd bcd");
  CHECK(tables_of("abcd", {.challengers = 1}) == "ab ac ad");
  CHECK(tables_of("abcd", {.challengers = 2}) == "ac ad bc bd");
  CHECK(tables_of("abcd", {.table_size = 3, .challengers = 1}) == "abc abd acd");
  CHECK(refusal([] { make_tables(std::vector<std::string>(100), {.table_size = 6}); }) ==
        Mentions{"--table-size 2"});
}

TEST_CASE("tournament: at a table of three, each agent plays after each of the others") {
  GameInfo game;
  game.seats = 3;
  const Matchup table = make_tables({"a", "b", "c"}, {.table_size = 3}).front();
  std::set<Seating> seatings;
  for (int number = 0; number < 60; ++number) seatings.insert(table.seating(game, number));
  CHECK(seatings.size() == 6);
}

TEST_CASE("tournament: it resumes, and a new agent plays only its own games") {
  const Scratch scratch;
  TournamentConfig config{.events = {{"moulin"}},
                          .agents = {"random:name=b", "random:name=c"},
                          .common = {.terms = {.games = 5}},
                          .store = scratch.path("t.db")};
  CHECK(play_tournament(config, WorkerPool(1)).played == 5);
  CHECK(play_tournament(config, WorkerPool(1)).played == 0);
  config.agents = {"random:name=c", "random:name=a", "random:name=b"};
  const Standings grown = play_tournament(config, WorkerPool(2));
  CHECK(grown.found == 5);
  CHECK(grown.played == 10);
  config.store.clear();
  const Standings fresh = play_tournament(config, WorkerPool(1));
  for (const char* name : {"a", "b", "c"}) {
    CHECK(grown.ratings.pools.at(0).find(name)->games == 10);
    CHECK(*grown.ratings.pools[0].find(name)->elo ==
          doctest::Approx(*fresh.ratings.pools.at(0).find(name)->elo));
  }
}

TEST_CASE("tournament: many games, with agents of their own, fewer or more than the seats") {
  const Standings standings = play_tournament(parse_tournament_config(R"(
      agents = ["random", "greedy"]
      games = 6
      anchor = "random=100"
      game = ["pachisi", {name = "dominoes:players=3", agents = ["mcts:sims=2", "mcts:sims=3"]}]
      )",
                                                                      "t.toml"),
                                              WorkerPool(2));
  REQUIRE(standings.ratings.pools.size() == 2);
  const auto pool_of = [&](const std::string& game) {
    return *std::ranges::find(standings.ratings.pools, game, &Pool::game);
  };
  CHECK(pool_of("pachisi").games == 6);
  CHECK(pool_of("dominoes:players=3").games == 4 * 6);
  CHECK(pool_of("dominoes:players=3").find("greedy")->games == 3 * 6);
  for (const Pool& pool : standings.ratings.pools) CHECK(pool.find("random")->elo == 100);
}

TEST_CASE("tournament: a mistake is refused before any game is played") {
  const Scratch scratch;
  TournamentConfig config{.events = {{"moulin"}},
                          .agents = {"random", "greedy"},
                          .store = scratch.path("t.db"),
                          .anchors = {"randon=0"}};
  CHECK(refusal([&] { play_tournament(config, WorkerPool(1)); }) ==
        Mentions{"did you mean \"random\""});
  config.anchors = {"random=0", "greedy=300", "random=5"};
  CHECK(refusal([&] { play_tournament(config, WorkerPool(1)); }) == Mentions{"given twice"});
  CHECK(StoreReader(config.store).count() == 0);
}

TEST_CASE("tournament file: a game's own settings come before the common ones") {
  const std::vector<Schedule> schedules = plan_tournament(parse_tournament_config(R"(
      agents = ["random", "greedy"]
      nodes = 50
      clock = 60
      [[game]]
      name = "moulin"
      [[game]]
      name = "dames"
      nodes = 9
      openings = "initial")",
                                                                                  "t.toml"));
  CHECK(schedules[0].pace.text() == "nodes=50,clock=60+0");
  CHECK(schedules[0].openings.sort == Openings::Sort::Random);
  CHECK(schedules[1].pace.text() == "nodes=9,clock=60+0");
  CHECK(schedules[1].openings.sort == Openings::Sort::Initial);
}

TEST_CASE("tournament file: a mistake names its line, and an unknown key the nearest") {
  CHECK(config_refusal("game = 'moulin'\nagnets = []") ==
        Mentions{"t.toml:2: unknown key \"agnets\"; did you mean \"agents\""});
  CHECK(config_refusal("[[game]]\nname = 'moulin'\nnode = 5") == Mentions{"t.toml:3: unknown key"});
  CHECK(config_refusal("\ngames = 0") == Mentions{"t.toml:2: games must be a whole number"});
  CHECK(config_refusal("time = nan") == Mentions{"time must be a number"});
  CHECK(config_refusal("games = ['moulin']") == Mentions{"goes under game"});
  CHECK(config_refusal("agents = [1]") == Mentions{"agents takes text"});
  CHECK(config_refusal("game = moulin") == Mentions{"t.toml:1: "});
  CHECK(config_refusal("") == Mentions{"names no game"});
  CHECK(config_refusal("game = 'moulin'\nagents = 'random'") == Mentions{"two agents"});
  CHECK(config_refusal("game = ['dames', 'Dames']\nagents = ['random', 'greedy']") ==
        Mentions{"dames twice"});
  std::string deep;
  for (int i = 0; i < 100'000; ++i) deep += "a.";
  CHECK(config_refusal(deep + "a = 1") == Mentions{"too large"});
}

TEST_CASE("tournament file: the examples load") {
  for (const char* name : {"round-robin", "gauntlet", "many-games"}) {
    const std::string path = source_path(fmt::format("configs/tournaments/{}.toml", name));
    CHECK(!plan_tournament(load_tournament_config(path)).empty());
  }
}

TEST_CASE("tournament: a run's folder stands for the networks that it kept, and its best") {
  const Scratch scratch;
  const std::string run = scratch.path("run");
  CHECK(refusal([&] { specs_of_entrant(run, ""); }) == Mentions{"neither an agent nor"});
  ::mkdir(run.c_str(), 0700);
  CHECK(refusal([&] { specs_of_entrant(run, ""); }) == Mentions{"is no training run"});
  const auto check = [&](const std::string& spec, const std::string& file, const char* name) {
    Spec read(spec);
    CHECK(read.text("net") == run + file);
    CHECK(read.text("name") == run + name);
  };
  scratch.write("run/best.safetensors", "");
  CHECK(specs_of_entrant(run, "").at(0) == Mentions{"policy:net="});
  check(specs_of_entrant(run + "/", "").at(0), "/best.safetensors", "/best");

  ::mkdir((run + "/networks").c_str(), 0700);
  for (const char* file : {"10.safetensors", "9.safetensors", "11.safetensors.partial"}) {
    scratch.write(std::string("run/networks/") + file, "");
  }
  const std::vector<std::string> specs = specs_of_entrant(run, "puct:sims=8");
  REQUIRE(specs.size() == 2);
  CHECK(specs[0] == Mentions{"puct:sims=8,net="});
  check(specs[0], "/networks/9.safetensors", "/9");
  check(specs[1], "/networks/10.safetensors", "/10");
  scratch.write("run/best.safetensors", "newer than those");
  check(specs_of_entrant(run, "").at(2), "/best.safetensors", "/best");
  CHECK(specs_of_entrant("policy:net=a/b", "") == std::vector<std::string>{"policy:net=a/b"});
}

}  // namespace
}  // namespace tablier::testing::tournament_test
