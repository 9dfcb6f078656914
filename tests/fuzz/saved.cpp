#include "engine/actions/saved.hpp"

#include "engine/catalogue.hpp"
#include "engine/conformance/checks.hpp"
#include "tests/fuzz/target.hpp"

namespace tablier::testing::fuzz {
namespace {

void step_at_random(GameBatch& batch) {
  if (batch.game()->shots() != nullptr) {
    batch.step(batch.random_moves());
  } else {
    batch.step_actions(batch.random_actions());
  }
}

void read_saved_state(std::string_view input) {
  const SavedState saved = parse_saved_state(input);
  must([&] {
    const std::string text = saved_text(saved);
    conformance::require(saved_text(parse_saved_state(text)) == text, "it must read back alike");
    const auto layout = layout_for(*saved.game);
    std::vector<float> seen(layout->observation_size());
    const State& state = saved.playthrough.state();
    layout->observe(state, saved.viewer.value_or(std::max(state.actor(), 0)), saved.path, seen);
  });
}

void read_saved_batch(std::string_view input) {
  GameBatch batch = parse_saved_batch(input);
  must([&] {
    batch.final_observations();
    batch.observations();
    step_at_random(batch);
  });
}

/// A batch of each game, in which one has just ended.
std::vector<GameBatch> stepped_batches() {
  std::vector<GameBatch> batches;
  for (const GameEntry& entry : all_games()) {
    GameBatch& batch = batches.emplace_back(load_game(entry, "game:max-plies=12"), 3, 1);
    while (batch.ended().empty()) step_at_random(batch);
  }
  return batches;
}

Inputs saved_state_seeds() {
  Inputs seeds;
  for (GameBatch& batch : stepped_batches()) {
    for (int step = 0; step < 5; ++step) step_at_random(batch);
    const GamePtr& game = batch.game();
    seeds.push_back(
        saved_text(SavedState{game, batch.playthrough(0), std::nullopt, batch.path(0)}));
    if (game->secrets() == nullptr) continue;
    seeds.push_back(
        saved_text(SavedState{game, {*game, game->view(batch.playthrough(0).state(), 1)}, 1}));
  }
  return seeds;
}

Inputs saved_batch_seeds() {
  Inputs seeds;
  for (const GameBatch& batch : stepped_batches()) seeds.push_back(saved_text(batch));
  return seeds;
}

}  // namespace

std::vector<Target> saved_targets() {
  return {{"saved-state", read_saved_state, saved_state_seeds},
          {"saved-batch", read_saved_batch, saved_batch_seeds}};
}

}  // namespace tablier::testing::fuzz
