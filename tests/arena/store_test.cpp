#include "arena/store/store.hpp"

#include <unistd.h>

#include <cstdlib>
#include <filesystem>

#include "arena/store/reader.hpp"
#include "engine/support/files.hpp"
#include "engine/support/text.hpp"
#include "tests/arena/play/scripted.hpp"
#include "tests/support/places.hpp"

namespace tablier::testing::store_test {
namespace {

constexpr auto kReadOnly = static_cast<std::filesystem::perms>(0555);

/// While it lives, permissions bind this process even if it is root's. Root's id is kept as the
/// saved one, which no check of access looks at.
struct Unprivileged {
  static constexpr uid_t kNobodysId = 65534;
  const bool root = ::geteuid() == 0;

  Unprivileged() { REQUIRE((!root || ::setresuid(kNobodysId, kNobodysId, 0) == 0)); }
  Unprivileged(const Unprivileged&) = delete;
  Unprivileged& operator=(const Unprivileged&) = delete;
  ~Unprivileged() {
    if (root && ::setresuid(0, 0, 0) != 0) std::abort();
  }
};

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
  CHECK(refusal([&] { play_match(game, {retrained}, {.store = &store}, WorkerPool(1)); }) ==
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

TEST_CASE("store: a folder that can't be written is named as the cause") {
  const Scratch scratch;
  std::filesystem::permissions(scratch.path(""), kReadOnly);
  const Unprivileged user;
  CHECK(refusal([&] { const Store store(scratch.path("a.db")); }) == Mentions{"Permission denied"});
}

TEST_CASE("store: one that is read-only can be read, whatever a killed writer left of it") {
  const Scratch scratch;
  const std::string live = scratch.path("live.db");
  stored_match(live, {"random"}, {.games = 4});
  const auto copy = [&](const std::string& name, std::initializer_list<const char*> endings) {
    for (const char* ending : endings) {
      std::filesystem::permissions(scratch.write(name + ending, read_file(live + ending)),
                                   kReadOnly);
    }
  };
  copy("closed", {""});
  {
    // Its two new games are in the log until it closes.
    Store store(live);
    match_of("dominoes:players=3", {"random"}, {.games = 6, .store = &store});
    copy("killed", {"", "-wal", "-shm"});
    copy("with its log", {"", "-wal"});
    copy("alone?#%41", {""});
  }
  std::filesystem::permissions(scratch.path(""), kReadOnly);
  {
    const Unprivileged user;
    CHECK(StoreReader(scratch.path("closed")).count() == 4);
    CHECK(StoreReader(scratch.path("killed")).count() == 6);
    CHECK(StoreReader(scratch.path("with its log")).count() == 6);
    CHECK(StoreReader(scratch.path("alone?#%41")).count() == 4);
  }
  std::filesystem::permissions(scratch.path(""), std::filesystem::perms::owner_all);
}

TEST_CASE("store: a resumed match still counts the overruns and fallbacks of its stored games") {
  const Scratch scratch;
  const GamePtr game = load_game("moulin");
  const std::vector<Player> players = load_players(game, {"random", "greedy"});
  Store store(scratch.path("a.db"));
  PlayedGame played{.seating = {0, 1}, .ending = "rules"};
  played.lapses[1] = {.overruns = 2, .overrun_seconds = 0.75, .random_fallbacks = 3};
  const Schedule schedule{
      .game = game, .players = players, .tables = {{.players = {0, 1}, .seed = 1}}};
  store.add(store.enter(schedule), 0, played);
  const Match match = play_match(game, players, {.games = 2, .store = &store}, WorkerPool(1));
  CHECK(match.summary.agents[0].lapses.sentences("one").empty());
  CHECK(match.summary.agents[1].lapses.sentences("it") ==
        std::vector<std::string>{"it overran its clock on 2 moves, by 0.750 s in all",
                                 "it fell back to a random move 3 times"});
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
