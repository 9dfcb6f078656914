#include "agents/catalogue.hpp"
#include "arena/play/match.hpp"
#include "engine/catalogue.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/example_game.hpp"
#include "tests/support/places.hpp"
#include "train/train.hpp"

namespace tablier::testing {

TEST_CASE("train: the manual's new game learns with no config of its own") {
  const Scratch scratch;
  const GamePtr game = load_game(four_in_a_row_game(), "four-in-a-row");
  const std::atomic<bool> never = false;
  train(game, {.folder = scratch.path("run"), .generations = 15}, WorkerPool(2), never);
  const std::string network = "net=" + Spec::escape(scratch.path("run/best.safetensors"));
  const Match match = play_match(game, load_players(game, {"policy:" + network, "random"}),
                                 {.games = 400}, WorkerPool(1));
  CHECK(match.summary.agents[0].score.value > 0.7);
}

}  // namespace tablier::testing
