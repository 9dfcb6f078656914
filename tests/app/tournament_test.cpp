#include <unistd.h>

#include <csignal>

#include "app/cli/launcher.hpp"
#include "arena/play/schedule.hpp"
#include "arena/store/reader.hpp"
#include "engine/support/json.hpp"
#include "engine/support/random.hpp"
#include "engine/support/stopwatch.hpp"
#include "engine/support/text.hpp"
#include "tests/app/hardening/shell.hpp"

namespace tablier::testing::tournament_test {
namespace {

using Words = std::vector<std::string>;

Words operator+(Words one, const Words& other) {
  one.insert(one.end(), other.begin(), other.end());
  return one;
}

Words small_tournament(int games, const std::string& store) {
  return Words{"tournament", "moulin", "random", "greedy", "mcts:sims=8", "--json"} +
         Words{"--games", std::to_string(games), "--db", store};
}

/// Every game of a store, as text.
Words stored_games(const std::string& path) {
  Words games;
  StoreReader(path).for_each_record([&](std::int64_t, const GameRecord& game) {
    games.push_back(join(game.players + game.moves + Words{game.ending}, " "));
    return true;
  });
  return games;
}

/// Waits until a store that is being written holds so many games.
void await_games(const std::string& path, std::int64_t games) {
  const Stopwatch watch;
  std::int64_t count = 0;
  while (count < games && watch.seconds() < 120) {
    ::usleep(1000);
    // It may not have been made yet.
    refusal([&] { count = StoreReader(path).count(); });
  }
  REQUIRE(count >= games);
}

TEST_CASE("match: the JSON has the contract's fields, with the agents in the order given") {
  const Finished run =
      run_tablier({"match", "moulin", "random", "greedy", "--games", "21", "--json"});
  REQUIRE(run.status == 0);
  const Json json = Json::parse(run.out);
  CHECK(json.at("games") == 21);
  CHECK(json.at("distinct_games") == 21);
  CHECK(json.at("capped") == 0);
  CHECK(json.at("mean_plies") > 10);
  CHECK(json.at("agents").at(0).at("name") == "random");
  CHECK(json.at("agents").at(0).at("points_per_game") < 0);
  CHECK(json.at("agents").at(1).at("score") > 0.5);
  CHECK(json.at("agents").at(1).at("forfeits") == 0);
  CHECK(json.at("seats").size() == 2);
  CHECK(run.err.empty());
}

TEST_CASE("match: repeated games bring a warning") {
  const Scratch scratch;
  const std::string forced = scratch.write("forced.txt", "\xEF\xBB\xBFW:W32:B28\r\n");
  const Finished run = run_tablier({"match", "dames", "random", "random", "--openings", forced});
  CHECK(run.status == 0);
  CHECK(run.err == Mentions{"only 1 of the 120 games are distinct"});
}

TEST_CASE("match: --sprt stops early, with its model and error rates") {
  const Finished run = run_tablier({"match", "moulin", "greedy", "random", "--sprt", "0,50",
                                    "--sprt-model", "logistic", "--alpha", "0.01", "--json"});
  const Json sprt = Json::parse(run.out).at("sprt");
  CHECK(sprt.at("accepted") == "H1");
  CHECK(sprt.at("model") == "logistic");
  CHECK(sprt.at("upper").get<double>() == doctest::Approx(std::log(0.95 / 0.01)));
  CHECK(run_tablier({"match", "moulin", "random", "random", "--alpha", "0.1"}).status == 2);
}

TEST_CASE("tournament: twenty kills and resumes leave what an unbroken one does") {
  const Scratch scratch;
  const std::string store = scratch.path("killed.db");
  Rng rng(1);
  std::int64_t stored = 0;
  for (int kill = 0; kill < 20; ++kill) {
    Running running(
        tablier_command(small_tournament(kEndlessGames, store) + Words{"--threads", "2"}));
    // Some kills come as the store is made or opened, and the rest among the games.
    if (kill % 4 != 0) {
      stored += 1 + rng.below(20);
      await_games(store, stored);
    }
    ::usleep(rng.below(kill % 4 == 0 ? 20'000 : 1000));
    running.signal(SIGKILL);
    CHECK(running.wait().status == 128 + SIGKILL);
    if (stored == 0) continue;
    const std::int64_t left = StoreReader(store).count();
    CHECK(left >= stored);
    stored = left;
  }
  const auto games =
      static_cast<int>(sql::Database(store, false).number("SELECT max(number) + 3 FROM games"));
  const Finished resumed = run_tablier(small_tournament(games, store));
  const Finished unbroken =
      run_tablier(small_tournament(games, scratch.path("whole.db")) + Words{"--threads", "1"});
  CHECK(resumed.status == 0);
  CHECK(resumed.out == unbroken.out);
  CHECK(std::ssize(stored_games(store)) == 3 * games);
  CHECK((stored_games(store) == stored_games(scratch.path("whole.db"))));
}

TEST_CASE("tournament: Ctrl-C gives up the games in progress, and rates the rest") {
  const Scratch scratch;
  const std::string store = scratch.path("t.db");
  // The first table's games are quick, and the next one's would take hours.
  Running running(tablier_command({"tournament", "moulin", "random", "greedy", "mcts:time=1000",
                                   "--db", store, "--json", "--threads", "1"}));
  await_games(store, 2);
  running.signal(SIGINT);
  const Finished run = running.wait();
  CHECK(run.status == 1);
  CHECK(run.err == Mentions{"stopped after 2 games; the same command"});
  CHECK(Json::parse(run.out).at("pools").at(0).at("players").size() == 2);
}

#ifndef TABLIER_SANITIZED  // which reserves terabytes
TEST_CASE("tournament: a gauntlet of twenty searchers needs the memory of two") {
  const Words gauntlet = Words{"tournament", "moulin:max-plies=2", "--gauntlet", "--games", "2"} +
                         Words{"--threads", "1", "--openings", "initial"} +
                         Words(20, "best:nodes=10");
  const Finished run = run_in_shell("ulimit -v 1500000; exec \"$@\"", gauntlet);
  CHECK_MESSAGE(run.status == 0, run.err);
}
#endif

TEST_CASE("tournament: two processes on one store keep each game once") {
  const Scratch scratch;
  const Words command = tablier_command(small_tournament(20, scratch.path("t.db")));
  Running one(command);
  Running other(command);
  CHECK(one.wait().status == 0);
  CHECK(other.wait().status == 0);
  CHECK(stored_games(scratch.path("t.db")).size() == 60);
}

TEST_CASE("mpi: a process that only seems to be one of several is told how to work alone") {
  const auto games = [](const char* setting) {
    return Running(Words{"env", "SLURM_STEP_NUM_TASKS=4", setting,
                         "OMPI_MCA_ess_singleton_isolated=1"} +
                   Words{"OMPI_MCA_pml=ob1", "OMPI_MCA_btl=self"} + tablier_command({"games"}))
        .wait();
  };
  CHECK(games("TABLIER_MPI=").err == Mentions{"set TABLIER_MPI=off"});
  CHECK(games("TABLIER_MPI=off").out == Mentions{"backgammon"});
}

TEST_CASE("mpi: a library that grants too low a thread level is refused") {
  CHECK(MpiStart{.launched = 2, .joined = 2, .serialized = true}.obstacle().empty());
  CHECK(MpiStart{.launched = 2, .joined = 2, .serialized = false}.obstacle() ==
        Mentions{"MPI_THREAD_SERIALIZED"});
}

#ifdef TABLIER_HAS_MPI

/// The command on two ranks, which talk through shared memory and the loopback interface alone.
Words on_two_ranks(const Words& arguments) {
  return Words{"env", "OMPI_ALLOW_RUN_AS_ROOT=1", "OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1"} +
         Words{"OMPI_MCA_pml=ob1", "OMPI_MCA_btl=self,vader", "OMPI_MCA_oob_tcp_if_include=lo"} +
         Words{"ASAN_OPTIONS=detect_leaks=0", "mpirun", "--host", "localhost:2"} +
         Words{"--bind-to", "none", "-n", "2"} + tablier_command(arguments);
}

TEST_CASE("mpi: two ranks play the games of one process") {
  const Scratch scratch;
  // The ranks resume what one process began as a gauntlet, whose tables keep their openings.
  for (const char* store : {"alone.db", "ranks.db"}) {
    run_tablier(small_tournament(5, scratch.path(store)) + Words{"--gauntlet"});
  }
  const Finished alone = run_tablier(small_tournament(40, scratch.path("alone.db")));
  const Finished ranks =
      Running(on_two_ranks(small_tournament(40, scratch.path("ranks.db")))).wait();
  CAPTURE(ranks.err);
  CHECK(ranks.status == 0);
  CHECK(ranks.out == alone.out);
  CHECK((stored_games(scratch.path("ranks.db")) == stored_games(scratch.path("alone.db"))));
}

TEST_CASE("mpi: a refusal on the leader ends every rank") {
  const Scratch scratch;
  const std::string notes = scratch.write("notes", std::string(2000, 'x'));
  const Finished run = Running(on_two_ranks(small_tournament(2, notes))).wait();
  CHECK(run.status == 2);
  CHECK(run.err == Mentions{"is not a store"});
}

#endif

}  // namespace
}  // namespace tablier::testing::tournament_test
