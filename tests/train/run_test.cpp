#include <array>

#include "arena/store/store.hpp"
#include "engine/catalogue.hpp"
#include "engine/support/files.hpp"
#include "os/descriptor.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/places.hpp"
#include "train/run/checkpoint.hpp"
#include "train/run/export.hpp"
#include "train/train.hpp"

namespace tablier::testing {

TEST_CASE("train: a config that comes through a pipe is obeyed") {
  std::array<int, 2> ends{};
  REQUIRE(::pipe(ends.data()) == 0);
  const Descriptor reading(ends[0]);
  const bool written = Descriptor(ends[1]).write("selfplay.samples = 77\nrating.games = 2\n");
  REQUIRE(written);
  const Scratch scratch;
  const TrainOptions options{.folder = scratch.path("run"),
                             .generations = 1,
                             .changes = {.file = "/proc/self/fd/" + std::to_string(reading.get())}};
  const std::atomic<bool> never = false;
  train(load_game("puluc"), options, WorkerPool(1), never);
  CHECK(read_file(scratch.path("run/config.toml")) == Mentions{"\nsamples = 77 "});
}

TEST_CASE("train: a run that was stopped before its last rating makes up for it") {
  const Scratch scratch;
  const GamePtr game = load_game("puluc");
  const TrainOptions options{.folder = scratch.path("run"),
                             .generations = 2,
                             .changes = {.settings = {"samples=64", "rating.games=2"}}};
  const std::atomic<bool> never = false;
  train(game, options, WorkerPool(1), never);
  const std::string path = scratch.path("run/checkpoint.safetensors");
  Checkpoint stopped = read_checkpoint(path);
  stopped.metrics = "{\"generation\":1}\n{\"generation\":2}\n";
  stopped.rated_games.clear();
  stopped.best.reset();
  write_checkpoint(path, stopped);

  const std::atomic<bool> at_once = true;
  CHECK(train(game, options, WorkerPool(1), at_once).interrupted);
  CHECK_FALSE(train(game, options, WorkerPool(1), never).interrupted);
  CHECK(read_file(scratch.path("run/metrics.jsonl"))
            .starts_with("{\"generation\":1}\n{\"generation\":2,\"elo\":"));
  CHECK(read_checkpoint(path).best.has_value());
}

TEST_CASE("train: a run that starts from a checkpoint takes over its network and its samples") {
  const Scratch scratch;
  const GamePtr game = load_game("puluc");
  const std::atomic<bool> never = false;
  const TrainOptions options{.folder = scratch.path("run"),
                             .generations = 2,
                             .changes = {.settings = {"samples=64", "rating.games=2"}}};
  train(game, options, WorkerPool(1), never);
  TrainConfig config = default_config(*game);
  config.init = scratch.path("run/checkpoint.safetensors");
  const Checkpoint earlier = read_checkpoint(config.init);
  const Checkpoint heir = first_checkpoint(*game, config);
  CHECK((heir.newest.weights == earlier.averaged.weights));
  REQUIRE(earlier.replay.size() > 0);
  CHECK(heir.replay.size() == earlier.replay.size());
  CHECK(heir.counters.generation == 0);
  CHECK(refusal([&] { first_checkpoint(*load_game("moulin"), config); }) == Mentions{"puluc"});
}

TEST_CASE("train: a run is never exported over a store of results") {
  const Scratch scratch;
  const std::string path = scratch.path("results.db");
  const Store store(path);
  CHECK(refusal([&] { export_run(scratch.path("run"), "", path); }) == Mentions{"results store"});
}

}  // namespace tablier::testing
