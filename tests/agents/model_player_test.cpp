#include "agents/model_player.hpp"

#include <utility>

#include "engine/actions/ways.hpp"
#include "engine/catalogue.hpp"
#include "tests/support/checks.hpp"

namespace tablier::testing {
namespace {

struct SearchedTurns {
  int all = 0;
  int from_scratch = 0;  ///< Those whose first leaf was the same as a new agent's: the root.
};

/// Plays the first turns of a model that expects the lowest action, against a seat that plays it.
SearchedTurns searched_turns(const std::string& name, int simulations, bool resets = false) {
  const GamePtr game = load_game(name);
  const auto layout = layout_for(*game);
  std::vector<float> first_leaf;
  const auto lowest_first = [&](const Leaves& leaves) {
    if (first_leaf.empty()) first_leaf = leaves.observations;
    Evaluations out{.logits = {}, .values = std::vector<float>(game->seats(), 0.5F)};
    float logit = 0;
    for (const int legal : leaves.masks) out.logits.push_back(logit -= legal != 0 ? 10.0F : 0.0F);
    return out;
  };
  const Player player =
      model_player(game, "model", lowest_first, {.simulations = simulations, .considered = 1});
  const auto agent = player.make();
  Playthrough played(*game);
  Rng rng(1);
  SearchedTurns turns;
  while (turns.all < 4 && !played.state().over()) {
    if (played.state().actor() == kChance) {
      played.play(game->chance()->sample(played.state(), rng));
    } else if (played.state().actor() != 0 || game->count_moves(played.state()) == 1) {
      played.play(action_ways(*layout, played.state()).front().move);
    } else {
      player.make()->choose(Turn(played));
      const std::vector<float> root = std::exchange(first_leaf, {});
      if (resets) agent->reset(1);
      played.play(agent->choose(Turn(played)));
      ++turns.all;
      turns.from_scratch += std::exchange(first_leaf, {}) == root ? 1 : 0;
    }
  }
  REQUIRE(turns.all > 1);
  return turns;
}

}  // namespace

TEST_CASE("model player: it keeps its subtree through moves, compound moves and dice") {
  CHECK(searched_turns("moulin", 16).from_scratch == 1);
  CHECK(searched_turns("dames", 16).from_scratch == 1);
  const SearchedTurns dice = searched_turns("puluc", 400);
  CHECK(dice.from_scratch < dice.all);
}

TEST_CASE("model player: it keeps nothing after a reset, or in a hidden game") {
  const SearchedTurns reset = searched_turns("moulin", 16, true);
  CHECK(reset.from_scratch == reset.all);
  const SearchedTurns hidden = searched_turns("dominoes", 16);
  CHECK(hidden.from_scratch == hidden.all);
}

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
