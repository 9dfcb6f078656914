#include <filesystem>

#include "arena/store/reader.hpp"
#include "arena/store/store.hpp"
#include "arena/tournament/tournament.hpp"
#include "engine/support/files.hpp"
#include "engine/support/text.hpp"
#include "tests/arena/play/scripted.hpp"
#include "tests/support/places.hpp"

namespace tablier::testing::revisions_test {
namespace {

/// Each player of a store, with its number of games: "greedy 4, random 4".
std::string games_by_player(const std::string& path) {
  const StoreReader reader(path);
  std::map<std::string, int> games;
  reader.for_each_result([&](const StoredResult& game) {
    for (Seat seat = 0; seat < game.seats; ++seat)
      ++games[reader.players()[game.players[seat]].name];
  });
  std::vector<std::string> parts;
  parts.reserve(games.size());
  for (const auto& [name, count] : games) parts.push_back(fmt::format("{} {}", name, count));
  return join(parts, ", ");
}

/// The tournament that made the store of format 1, on a copy of that store.
TournamentConfig released_tournament(const Scratch& scratch) {
  std::filesystem::copy(source_path("tests/fixtures/format-1/results.db"), scratch.path("r.db"));
  return {.events = {{"moulin"}},
          .agents = {"random", "greedy"},
          .common = {.terms = {.games = 4}},
          .store = scratch.path("r.db")};
}

/// A tournament's schedules, as a release with these revisions would make them.
std::vector<Schedule> at_revisions(const TournamentConfig& config, std::array<int, 2> revisions) {
  std::vector<Schedule> schedules = plan_tournament(config);
  for (const int player : {0, 1}) schedules[0].players[player].revision = revisions[player];
  return schedules;
}

TEST_CASE("revisions: a store of format 1 is at revision 1, and reading it changes nothing") {
  const Scratch scratch;
  const TournamentConfig config = released_tournament(scratch);
  const std::string before = read_file(config.store);
  CHECK(StoreReader(config.store).players().at(1).revision == 1);
  CHECK(read_file(config.store) == before);
  const Standings resumed = play_tournament(config, at_revisions(config, {1, 1}), WorkerPool(1));
  CHECK(resumed.found == 4);
  CHECK(resumed.played == 0);
  CHECK(games_by_player(config.store) == "greedy 4, random 4");
}

TEST_CASE("revisions: an agent that has changed since a store of format 1 is a new player") {
  const Scratch scratch;
  const TournamentConfig config = released_tournament(scratch);
  const auto resume = [&](int revision) {
    return play_tournament(config, at_revisions(config, {1, revision}), WorkerPool(1));
  };
  const Standings changed = resume(2);
  CHECK(changed.played == 4);
  CHECK(changed.ratings.pools.at(0).find("greedy")->games == 4);
  CHECK(changed.ratings.pools.at(0).find("greedy@2")->games == 4);
  CHECK(resume(2).played == 0);
  CHECK(resume(1).played == 0);
  CHECK(resume(5).played == 4);
  CHECK(games_by_player(config.store) == "greedy 4, greedy@2 4, greedy@3 4, random 12");
  CHECK(
      Store(config.store).enter(at_revisions(config, {1, 2})[0]).notices.at(0) ==
      Mentions{
          R"("greedy" played as revision 1 and is now revision 2, so it plays as the new player "greedy@2")"});
}

TEST_CASE(
    "revisions: in a match another shipped network is a new player, and a user's is refused") {
  const Scratch scratch;
  const GamePtr game = load_game("moulin:max-plies=4");
  const auto play = [&](const std::string& spec, const char* network, int revision = 1) {
    std::vector<Player> players = load_players(game, {spec, "random"});
    players[0].fingerprint = network;
    players[0].revision = revision;
    Store store(scratch.path("m.db"));
    play_match(game, players, {.games = 2, .store = &store}, WorkerPool(1));
  };
  play("policy", "old");
  play("policy", "new");
  const std::string own =
      "policy:name=own,net=" + Spec::escape(source_path("networks/moulin.safetensors"));
  play(own, "old");
  CHECK(refusal([&] { play(own, "new", 2); }) == Mentions{"another version of its files"});
  play(own, "old", 2);
  CHECK(games_by_player(scratch.path("m.db")) == "own 2, own@2 2, policy 2, policy@2 2, random 8");
}

TEST_CASE("revisions: a new player never takes the name of another") {
  const Scratch scratch;
  TournamentConfig config = released_tournament(scratch);
  config.agents.emplace_back("random:name=greedy@2");
  play_tournament(config, at_revisions(config, {1, 2}), WorkerPool(1));
  CHECK(games_by_player(config.store) == "greedy 4, greedy@2 8, greedy@3 8, random 12");
}

TEST_CASE("gauntlet: set N has one opening, and the same dice, against every opponent") {
  const Scratch scratch;
  const TournamentConfig config{
      .events = {{"dames:max-plies=20"}, {"backgammon:max-plies=4"}},
      .agents = {"greedy", "random", "mcts:sims=2", "random"},
      .common = {.terms = {.games = 4, .openings = "random", .opening_plies = 2}, .gauntlet = true},
      .store = scratch.path("g.db")};
  play_tournament(config, WorkerPool(2));
  std::map<std::string, int> games;
  StoreReader(config.store).for_each_record([&](std::int64_t, GameRecord game) {
    // At backgammon, the opening's two rolls and plays, and the first roll after it.
    game.moves.resize(game.game.starts_with("dames") ? 2 : 5);
    ++games[fmt::format("{} {}", join(game.moves, " "), *game.seed)];
    return true;
  });
  CHECK(games.size() == 2 * 2);
  for (const auto& opening : games) CHECK(opening.second == 3 * 2);
}

TEST_CASE("gauntlet: a table in a store of format 1 goes on with its own openings") {
  const Scratch scratch;
  TournamentConfig config = released_tournament(scratch);
  const GameRecord second_of_pair = StoreReader(config.store).record(4).value();
  sql::Database(config.store, false)
      .execute("DELETE FROM moves WHERE game_id = 4; DELETE FROM games WHERE id = 4");
  config.common.gauntlet = true;
  const Standings resumed = play_tournament(config, at_revisions(config, {1, 1}), WorkerPool(1));
  CHECK(resumed.found == 3);
  CHECK(resumed.played == 1);
  const GameRecord again = StoreReader(config.store).record(4).value();
  CHECK(again.seed == second_of_pair.seed);
  CHECK(again.moves.front() == second_of_pair.moves.front());
}

}  // namespace
}  // namespace tablier::testing::revisions_test
