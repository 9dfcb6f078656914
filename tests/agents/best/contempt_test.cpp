#include "agents/catalogue.hpp"
#include "engine/catalogue.hpp"
#include "engine/games/dames/board.hpp"
#include "tests/support/checks.hpp"

namespace tablier::testing {
namespace {

std::unique_ptr<Agent> contemptuous(const GamePtr& game, double contempt) {
  auto agent =
      load_player(game, fmt::format("best:nodes=3000,book=none,tables=false,contempt={}", contempt))
          .make();
  agent->reset(1);
  return agent;
}

State after_forty_plies(const Game& game, Agent& white, Agent& black) {
  Playthrough played(game);
  while (played.state().plies < 40)
    played.play((played.state().actor() == 0 ? white : black).choose(Turn(played)));
  return played.state();
}

}  // namespace

TEST_CASE("contempt: it keeps pieces on the board, and its opposite trades them off") {
  const GamePtr game = load_game("dames");
  const auto pieces_left = [&](double contempt) {
    const State state =
        after_forty_plies(*game, *contemptuous(game, contempt), *contemptuous(game, contempt));
    return count(state.as<dames::Position>().own | state.as<dames::Position>().enemy);
  };
  CHECK(pieces_left(2) >= pieces_left(-2) + 6);
}

TEST_CASE("contempt: one agent in both seats plays as two would") {
  const GamePtr game = load_game("dames");
  const auto both = contemptuous(game, 1);
  CHECK(after_forty_plies(*game, *both, *both).key ==
        after_forty_plies(*game, *contemptuous(game, 1), *contemptuous(game, 1)).key);
}

TEST_CASE("contempt: it leaves no trace in an analysis, nor in the score shown while it thinks") {
  const GamePtr game = load_game("dames");
  const Playthrough start(*game);
  const auto agent = contemptuous(game, 2);
  float shown = 0;
  const std::function<void(const Analysis&)> listener = [&](const Analysis& so_far) {
    shown = so_far.candidates[0].value;
  };
  Turn turn(start);
  turn.listener = &listener;
  agent->choose(turn);
  // The start is level. With the contempt in it, the score would be 0.88.
  CHECK(std::abs(shown - 0.5F) < 0.1F);
  CHECK(agent->analyse(Turn(start), 1).candidates[0].value ==
        contemptuous(game, 0)->analyse(Turn(start), 1).candidates[0].value);
}

}  // namespace tablier::testing
