#include "arena/play/referee.hpp"

#include "arena/play/match_report.hpp"
#include "arena/play/runner.hpp"
#include "tests/arena/play/scripted.hpp"

namespace tablier::testing::referee_test {
namespace {

Match against_random(const GamePtr& game, const Player& player, const MatchOptions& options) {
  return play_match(game, {player, load_player(game, "random")}, options, WorkerPool(1));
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
  const Match match = play_match(game, {dead, random, random}, {.games = 6}, WorkerPool(1));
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

TEST_CASE("referee: an illegal move at backgammon costs a backgammon, times the cube") {
  const GamePtr game = load_game("backgammon:cube=true");
  const Player cheat = scripted_player(game, "cheat", [](auto&, Move& move) { move.bits = ~0ULL; });
  Playthrough opening(*game);
  opening.play_all("@31 8/5,6/5 double take @31 8/5,6/5 double take @42 8/4,6/4 double take");
  const Openings listed{.sort = Openings::Sort::Listed, .positions = {opening.state()}};
  const Match match = play_match(game, {cheat}, {.games = 1, .openings = listed}, WorkerPool(1));
  CHECK(match.games[0].result.points[match.games[0].forfeited] == -3 * 8);
}

/// Twelve plies of moulin, in which every move takes the same time.
PlayedGame timed_game(std::string_view clock, const MoveTime& time, double margin) {
  const GamePtr game = load_game("moulin:max-plies=12");
  const Player random = load_player(game, "random");
  const std::array agents{random.make(), random.make()};
  Sitting sitting{.pace = {.clock = parse_clock(clock)},
                  .timer = [&](const std::function<void()>& move) {
                    move();
                    return time;
                  }};
  for (const Seat seat : {0, 1}) sitting.seats[seat] = {agents[seat].get(), 1, margin};
  return referee(Playthrough(*game), sitting).value();
}

TEST_CASE("clock: the margin is for the whole game") {
  // The first move leaves 0.06 s. The next three overrun by 0.39, 0.44 and 0.44 s.
  const PlayedGame game = timed_game("0.5+0.01", {.seconds = 0.45}, 1);
  CHECK(game.forfeited == 0);
  CHECK(game.plies == 6);
  CHECK(game.ending == Mentions{"out of time: it overran its clock by 1.270 s over 3 moves"});
}

TEST_CASE("clock: overruns within the margin lose nothing, and are reported") {
  const PlayedGame played = timed_game("0.5+0.01", {.seconds = 0.45}, 3);
  CHECK(played.forfeited == kNobody);
  const GamePtr game = load_game("moulin");
  MatchTally tally(*game, load_players(game, {"random"}));
  tally.add(played);
  const Match match{.games = {}, .summary = tally.summary()};
  CHECK(match_text(game->info(), match, {}) ==
        Mentions{"random overran its clock on 10 moves, by 4.300 s in all"});
  CHECK(match_json(game->info(), match, {}) == Mentions{"\"overruns\":10"});
  CHECK(timed_game("60", {.seconds = 0.45}, 0).lapses[0].overruns == 0);
}

TEST_CASE("clock: on a crowded machine an overrun uses up less of the margin") {
  CHECK(timed_game("0.5+0.01", {.seconds = 0.45, .crowding = 3}, 1).forfeited == kNobody);
}

TEST_CASE("clock: one that starts at 0 is refused, and the message says why") {
  CHECK(refusal([] { parse_clock("0+5"); }) == Mentions{"a base above 0"});
}

TEST_CASE("host: only the agents of the game in progress are held, beside outside engines") {
  struct Counted final : Agent {
    std::unique_ptr<Agent> random;
    std::shared_ptr<int> token;

    void reset(std::uint64_t seed) override { random->reset(seed); }
    Move choose(const Turn& turn) override { return random->choose(turn); }
  };
  const auto most_alive = [](bool outside) {
    const auto token = std::make_shared<int>();
    Schedule schedule{
        .game = load_game("moulin:max-plies=2"), .players = {}, .tables = {}, .games = 4};
    long most = 0;
    for (int place = 0; place < 10; ++place) {
      Player& player = schedule.players.emplace_back(load_player(schedule.game, "random"));
      if (outside) player.slow_to_start = true;
      player.make = [&, make = player.make] {
        auto agent = std::make_unique<Counted>();
        agent->random = make();
        agent->token = token;
        most = std::max(most, token.use_count() - 1);
        return agent;
      };
      if (place > 0) schedule.tables.push_back({.players = {0, place}});
    }
    run_schedule(schedule, {}, WorkerPool(1));
    return most;
  };
  CHECK(most_alive(false) == 2);
  CHECK(most_alive(true) == 10);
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
