#include <sched.h>
#include <unistd.h>

#include <ctime>
#include <thread>

#include "tests/arena/play/scripted.hpp"

namespace tablier::testing::referee_test {
namespace {

Match against_random(const GamePtr& game, const Player& player, const MatchOptions& options) {
  return play_match(game, {player, load_player(game, "random")}, options, Crew(1));
}

TEST_CASE("referee: an illegal move forfeits the game") {
  const GamePtr game = load_game("moulin");
  const Player cheat = scripted_player(game, "cheat", [](auto&, Move& move) { move.bits = ~0ULL; });
  const Match match = against_random(game, cheat, {.games = 4});
  CHECK(match.summary.agents[0].forfeits == 4);
  CHECK(match.summary.agents[0].score.value == 0);
  CHECK(match.summary.agents[1].forfeits == 0);
  CHECK(match.games[1].ending == "forfeit: an illegal move");
  CHECK(match.games[1].forfeited == 1);
}

TEST_CASE("referee: a shot out of range forfeits the game") {
  const GamePtr game = load_game("shuffleboard");
  const Player cheat = scripted_player(game, "cheat", [](auto&, Move& move) { move.bits = 0; });
  CHECK(against_random(game, cheat, {.games = 2}).summary.agents[0].forfeits == 2);
}

TEST_CASE("referee: an agent that forfeits comes last, and is made anew for the next game") {
  const GamePtr game = load_game("dominoes:players=3");
  Player dead = scripted_player(game, "dead", [](auto&, auto&) { throw Forfeit("it died"); });
  int made = 0;
  dead.make = [&made, make = dead.make] {
    ++made;
    return make();
  };
  const Player random = load_player(game, "random");
  const Match match = play_match(game, {dead, random, random}, {.games = 6}, Crew(1));
  CHECK(made == 6);
  CHECK(match.games[0].ending == "forfeit: it died");
  CHECK(match.summary.agents[0].score.value == 0);
  // Each of the others beat one opponent and tied with one.
  CHECK(match.summary.agents[1].score.value == 0.75);
}

TEST_CASE("referee: an agent that can't be made is an error, and nothing is scored") {
  const GamePtr game = load_game("moulin");
  const Player absent{.name = "absent", .spec = "", .make = []() -> std::unique_ptr<Agent> {
                        refuse("it never started");
                      }};
  CHECK(refusal([&] { against_random(game, absent, {}); }) == "it never started");
}

TEST_CASE("referee: agents get the host's limits, and only their seat's view") {
  const GamePtr game = load_game("dominoes");
  int turns = 0;
  const Player watcher = scripted_player(game, "watcher", [&](const Turn& turn, Move&) {
    ++turns;
    CHECK(turn.limits.nodes == 7);
    CHECK(refusal([&] { game->parse_position(game->position_text(turn.view)); }) != "");
  });
  against_random(game, watcher, {.games = 2, .pace = {.limits = {.nodes = 7}}});
  CHECK(turns > 0);
}

TEST_CASE("clock: overrunning it by more than the margin loses, by less doesn't") {
  const GamePtr game = load_game("dominoes");
  Player slow = scripted_player(game, "slow", [](auto&, auto&) { ::usleep(5000); });
  const MatchOptions options{.games = 1, .pace = {.clock = parse_clock("0.001")}};
  slow.margin = 0;
  CHECK(against_random(game, slow, options).games[0].ending == Mentions{"forfeit: out of time"});
  slow.margin = 1000;
  CHECK(against_random(game, slow, options).games[0].forfeited == kNobody);
}

TEST_CASE("clock: a move's time comes off, and the increment goes on") {
  Clock clock = parse_clock("60+0.5");
  CHECK(charge_clock(clock, 10, 0));
  CHECK(clock.remaining == 50.5);
  CHECK(charge_clock(clock, 51, 1));
  CHECK(clock.remaining == 0.5);
  for (const char* bad : {"", "0", "+1", "1+", "1+2+3", "-1", "1+-1", "nan", "40/60", "1e99"}) {
    CHECK(refusal([&] { parse_clock(bad); }) == Mentions{"such as 60+0.5"});
  }
}

TEST_CASE("clock: a busy machine's delays are not charged to the mover" *
          doctest::skip(::access("/proc/thread-self/schedstat", R_OK) != 0)) {
  const auto thread_seconds = [] {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) + (static_cast<double>(now.tv_nsec) / 1e9);
  };
  std::jthread([&] {
    cpu_set_t one_core;
    CPU_ZERO(&one_core);
    CPU_SET(sched_getcpu(), &one_core);
    sched_setaffinity(0, sizeof one_core, &one_core);
    const Stopwatch wall;
    const MoveTimer timer;
    // A rival on the same core works as long as the mover, who can only wait meanwhile.
    std::atomic<bool> rival_done = false;
    const std::jthread rival([&] {
      while (thread_seconds() < 0.03) {
      }
      rival_done = true;
    });
    while (!rival_done) {
    }
    const double charged = timer.seconds();
    CHECK(wall.seconds() - charged > 0.02);
  }).join();
}

TEST_CASE("referee: a game that is told to stop is not scored") {
  const GamePtr game = load_game("moulin");
  std::atomic<bool> stop = false;
  int games = 0;
  const Player stopper = scripted_player(game, "stopper", [&](const Turn& turn, Move&) {
    if (turn.view.plies < 2 && ++games == 3) stop = true;
  });
  const Match match = against_random(game, stopper, {.games = 10, .stop = &stop});
  CHECK(match.interrupted);
  CHECK(match.summary.games == 2);
}

}  // namespace
}  // namespace tablier::testing::referee_test
