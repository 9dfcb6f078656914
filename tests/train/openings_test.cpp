#include <filesystem>

#include "engine/catalogue.hpp"
#include "engine/support/files.hpp"
#include "tests/support/learning.hpp"
#include "train/train.hpp"

namespace tablier::testing {

TEST_CASE("train: games start from the openings, even once their file has gone" * needs_learner()) {
  const Scratch scratch;
  // White's only move takes Black's last man.
  write_file(scratch.path("won.txt"), "W:W28:B23\n");
  TrainOptions options{.folder = scratch.path("run"),
                       .changes = {.settings = {"samples=16", "width=32", "batch=8", "games=1",
                                                "warm_up=0", "anchors=[\"random\"]"},
                                   .openings = scratch.path("won.txt")}};
  const std::atomic<bool> never = false;
  for (const int generations : {1, 2}) {
    options.generations = generations;
    train(load_game("dames"), options, WorkerPool(1), never);
    std::filesystem::remove(scratch.path("won.txt"));
    const std::string metrics = read_file(scratch.path("run/metrics.jsonl"));
    CHECK(metrics.substr(metrics.rfind('\n', metrics.size() - 2) + 1) ==
          Mentions{"\"mean_plies\":1.0,"});
  }
}

}  // namespace tablier::testing
