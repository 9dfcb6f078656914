#include "arena/store/store.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include "arena/store/reader.hpp"
#include "engine/support/files.hpp"
#include "engine/support/text.hpp"
#include "tests/arena/play/scripted.hpp"
#include "tests/support/places.hpp"

namespace tablier::testing::store_test {
namespace {

Match stored_match(const std::string& path, const std::vector<std::string>& agents,
                   MatchOptions options = {.games = 4}) {
  Store store(path);
  options.store = &store;
  return match_of("dominoes:players=3", agents, options);
}

TEST_CASE("store: a game comes back whole, and names stay text") {
  const Scratch scratch;
  const std::string path = scratch.path("les résultats.db");
  const std::string name = "x'); DROP TABLE games; --";
  const Match match = stored_match(path, {"random:name=" + name, "mcts:sims=2"});
  CHECK(is_store_file(path));
  const StoreReader reader(path);
  CHECK(reader.count() == 4);
  const GameRecord record = reader.record(2).value();
  CHECK(record.game == "dominoes:players=3");
  CHECK(record.players == std::vector<std::string>{"mcts:sims=2", name, "mcts:sims=2"});
  CHECK(record.agents[1] == "random");
  CHECK(join(record.moves, " ") == match.games[1].moves);
  CHECK(record.seed == match.games[1].seed);
  CHECK(record.ending == "rules");
  for (Seat seat = 0; seat < 3; ++seat) {
    CHECK(record.result->place[seat] == match.games[1].result.place[seat]);
    CHECK(record.result->points[seat] == match.games[1].result.points[seat]);
  }
  CHECK(record.set == reader.record(1)->set);
  CHECK(record.set != reader.record(3)->set);
  CHECK(!reader.record(5));
}

TEST_CASE("store: a match goes on from its stored games, and another seed adds new ones") {
  const Scratch scratch;
  const std::string path = scratch.path("a.db");
  const std::vector<std::string> agents{"random", "greedy"};
  stored_match(path, agents, {.games = 5});
  const Match resumed = stored_match(path, agents, {.games = 9});
  const Match unbroken = match_of("dominoes:players=3", agents, {.games = 9});
  CHECK(StoreReader(path).count() == 9);
  CHECK(resumed.games[4].moves.empty());
  CHECK(resumed.games[5].moves == unbroken.games[5].moves);
  CHECK(resumed.summary.agents[0].score.value == unbroken.summary.agents[0].score.value);
  CHECK(resumed.summary.agents[0].score.margin == unbroken.summary.agents[0].score.margin);
  CHECK(stored_match(path, agents, {.games = 2}).summary.games == 2);
  stored_match(path, agents, {.games = 2, .seed = 2});
  CHECK(StoreReader(path).count() == 11);
}

TEST_CASE("store: a name that has played stands for one agent, one file and one pace") {
  const Scratch scratch;
  const std::string path = scratch.path("a.db");
  stored_match(path, {"random:name=Ada"}, {.games = 0});
  stored_match(path, {"greedy:name=Ada"});
  CHECK(refusal([&] { stored_match(path, {"random:name=Ada"}); }) ==
        Mentions{"\"Ada\" was the agent greedy"});
  CHECK(refusal([&] { stored_match(path, {"greedy:name=Ada"}, {.pace = {{.nodes = 5}}}); }) ==
        Mentions{"played with no limits set"});
  const GamePtr game = load_game("dominoes:players=3");
  Player retrained = load_player(game, "greedy:name=Ada");
  retrained.fingerprint = "newer";
  Store store(path);
  CHECK(refusal([&] { play_match(game, {retrained}, {.store = &store}, Crew(1)); }) ==
        Mentions{"another version of its files"});
}

TEST_CASE("store: a newer format, another database or another file is refused and left alone") {
  const Scratch scratch;
  stored_match(scratch.path("newer"), {"random"});
  sql::Database(scratch.path("newer"), false).execute("PRAGMA user_version = 99");
  sql::Database(scratch.path("other"), true).execute("CREATE TABLE recipes (name)");
  scratch.write("notes", std::string(2000, 'x'));
  for (const auto& [name, cause] : {std::pair{"newer", "format version 99"},
                                    {"other", "another program's database"},
                                    {"notes", "is not a store"}}) {
    const std::string path = scratch.path(name);
    const std::string before = read_file(path);
    CHECK(refusal([&] { const Store store(path); }) == Mentions{cause});
    CHECK(refusal([&] { const StoreReader reader(path); }) == Mentions{cause});
    CHECK(read_file(path) == before);
  }
  CHECK(refusal([&] { const StoreReader reader(scratch.path("none")); }) ==
        Mentions{"No such file"});
}

TEST_CASE("store: a folder that can't be written is named as the cause" *
          doctest::skip(::geteuid() == 0)) {
  const Scratch scratch;
  ::mkdir(scratch.path("locked").c_str(), 0500);
  CHECK(refusal([&] { const Store store(scratch.path("locked/a.db")); }) ==
        Mentions{"Permission denied"});
}

TEST_CASE("store: a damaged row is refused") {
  const Scratch scratch;
  stored_match(scratch.path("sound"), {"random"});
  for (const char* damage :
       {"games SET players = '[1,1,9]'", "games SET players = '[1,1,1,1,1,1,1]'",
        "games SET places = '[0,1]'", "games SET places = '[0,1,-1]'", "games SET points = ''",
        "games SET points = '['", "games SET forfeited = 3", "games SET table_id = 7",
        "tables SET teams = '[0,1,6]'", "tables SET teams = '[0,0,0]'"}) {
    CAPTURE(damage);
    const std::string path = scratch.write("damaged", read_file(scratch.path("sound")));
    sql::Database(path, false).execute(std::string("PRAGMA synchronous = OFF; UPDATE ") + damage);
    CHECK(refusal([&] { StoreReader(path).for_each_result([](auto&) {}); }) ==
          Mentions{"is damaged"});
  }
}

}  // namespace
}  // namespace tablier::testing::store_test
