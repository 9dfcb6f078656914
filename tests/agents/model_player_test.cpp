#include "agents/model_player.hpp"

#include "engine/catalogue.hpp"
#include "tests/support/checks.hpp"

namespace tablier::testing {

TEST_CASE("model player: its policy covers whole moves, however many actions they take") {
  const GamePtr game = load_game("backgammon");
  const std::size_t actions = layout_for(*game)->actions();
  const auto indifferent = [&](const Leaves& leaves) {
    return Evaluations{.logits = std::vector<float>(leaves.size * actions),
                       .values = std::vector<float>(leaves.size * 2, 0.5F)};
  };
  Playthrough played(*game);
  played.play("@31");
  MoveList legal;
  game->moves(played.state(), legal);
  const auto agent = model_player(game, "model", indifferent, {.simulations = 8}, 1).make();
  const std::vector<MoveShare> policy = agent->policy(Turn(played));
  CHECK(std::ssize(policy) == legal.size());
  double sum = 0;
  for (const MoveShare& share : policy) sum += legal.contains(share.move) ? share.probability : 0;
  CHECK(sum == doctest::Approx(1));
}

}  // namespace tablier::testing
