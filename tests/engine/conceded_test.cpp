#include <algorithm>

#include "engine/catalogue.hpp"
#include "engine/games/backgammon/rules.hpp"
#include "engine/plausible.hpp"
#include "engine/playthrough.hpp"
#include "tests/support/checks.hpp"

namespace tablier::testing::conceded_test {
namespace {

using Points = std::vector<int>;

Points points_of(const Game& game, const State& state, Seat loser, Concession how) {
  const Result result = game.conceded(state, loser, how);
  return {result.points.begin(), result.points.begin() + game.seats()};
}

Points conceded(std::string_view spec, std::string_view position, Seat loser, Concession how) {
  const GamePtr game = load_game(spec);
  return points_of(*game, game->parse_position(position), loser, how);
}

/// What seat 0 loses with the cube at 8. Each side has 14 men on one point, and its last on
/// another.
int backgammon_loss(std::array<int, 2> loser, std::array<int, 2> winner, Concession how,
                    backgammon::Phase phase = backgammon::Phase::Roll) {
  const GamePtr game = load_game("backgammon:cube=true");
  backgammon::Position position{};
  position.cube = {.value = 8, .owner = 1};
  position.turn = 1;
  position.phase = phase;
  for (const Seat seat : {0, 1}) {
    const auto [most, last] = seat == 0 ? loser : winner;
    position.men[seat].on[most] += 14;
    position.men[seat].on[last] += 1;
  }
  const State state = dynamic_cast<const GameOf<backgammon::Rules>&>(*game).state_of(position);
  return -points_of(*game, state, 0, how)[0];
}

TEST_CASE("conceded: a forfeit at backgammon costs the cube times the worst loss still possible") {
  constexpr Concession kForfeit = Concession::Forfeit;
  CHECK(conceded("backgammon", "start", 1, kForfeit) == Points{3, -3});
  CHECK(backgammon_loss({6, backgammon::kOff}, {6, 24}, kForfeit) == 8);
  CHECK(backgammon_loss({6, 18}, {3, 6}, kForfeit) == 16);
  // The loser's 18 is the winner's 7, so a man on the winner's 8 may still hit it.
  CHECK(backgammon_loss({6, 18}, {3, 8}, kForfeit) == 24);
  CHECK(backgammon_loss({6, 19}, {3, 3}, kForfeit) == 24);
  CHECK(backgammon_loss({6, backgammon::kBar}, {3, 3}, kForfeit) == 24);
}

TEST_CASE(
    "conceded: resigning at backgammon counts the cube, and escapes no gammon in a bear-off") {
  constexpr Concession kResign = Concession::Resignation;
  CHECK(conceded("backgammon", "start", 0, kResign) == Points{-1, 1});
  CHECK(backgammon_loss({6, 18}, {3, 8}, kResign) == 8);
  CHECK(backgammon_loss({6, 18}, {3, 6}, kResign) == 16);
  CHECK(backgammon_loss({6, 19}, {3, 3}, kResign) == 24);
  CHECK(backgammon_loss({6, backgammon::kOff}, {3, 3}, kResign) == 8);
  CHECK(backgammon_loss({6, 18}, {3, 6}, kResign, backgammon::Phase::Doubled) == 8);
}

TEST_CASE("conceded: with pucks the loser keeps its score, and the winner's is one that wins") {
  const char* position = "turn=0:first=0:score=4/6";
  CHECK(conceded("shuffleboard", position, 1, Concession::Resignation) == Points{10, 6});
  CHECK(conceded("shuffleboard", position, 1, Concession::Forfeit) == Points{9 + (5 * 3), 6});
  CHECK(conceded("shuffleboard", "turn=0:first=0:score=12/12", 0, Concession::Resignation) ==
        Points{12, 13});
  CHECK(conceded("palet-glisse", position, 0, Concession::Forfeit) == Points{4, 10 + 7});
  CHECK(conceded("shove-hapenny:wins=3", "turn=0:first=0:score=2/0", 0, Concession::Forfeit) ==
        Points{2, 3});
}

TEST_CASE("conceded: at president the loser scores no more, and the others win every deal left") {
  CHECK(
      conceded(
          "president",
          "deal=2:order=1,0,2,3:score=3/4/2/0:turn=2:hands=58/9K/3QQ/67A:played=44///:top=44:by=0",
          2, Concession::Forfeit) == Points{3 + 12, 4 + 12, 2, 0 + 12});
}

TEST_CASE("conceded: in every game a forfeit is no better than playing on to the end") {
  for (const GameEntry& entry : all_games()) {
    CAPTURE(entry.name);
    const GamePtr game = load_game(entry.name);
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
      Playthrough play(*game);
      ChanceSampler luck(seed);
      Rng rng(seed);
      std::vector<State> turns;
      for (luck.settle(play); !play.state().over(); luck.settle(play)) {
        turns.push_back(play.state());
        play.play(plausible_move(*game, play.state(), rng));
      }
      const Result end = game->result(play.state());
      const auto pays = [&](const State& state) {
        const Seat seat = state.actor();
        const Result forfeit = game->conceded(state, seat, Concession::Forfeit);
        return forfeit.place[seat] == 0 || forfeit.points[seat] > end.points[seat];
      };
      CHECK(std::ranges::count_if(turns, pays) == 0);
    }
  }
}

}  // namespace
}  // namespace tablier::testing::conceded_test
