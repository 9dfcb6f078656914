#include "train/selfplay/self_play.hpp"

#include <numeric>

#include "agents/network/source.hpp"
#include "engine/catalogue.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/networks.hpp"
#include "train/replay.hpp"

namespace tablier::testing {

TEST_CASE("self-play: a λ-return blends each estimate with what follows, less the luck") {
  const GamePtr game = load_game("puluc");
  Trajectory trajectory(*game, *game->encoders().front());
  for (const auto& [estimate, followed] : {std::pair{0.5F, 0.7F}, std::pair{0.6F, 0.6F}}) {
    Lookahead& step = trajectory.add(game->initial(), 0, 0.5);
    step.estimate[0] = estimate;
    step.followed[0] = followed;
  }
  trajectory.settle({1});
  CHECK(trajectory.steps()[1].estimate[0] == doctest::Approx(0.6 + (0.5 * (1 - 0.6))));
  CHECK(trajectory.steps()[0].estimate[0] == doctest::Approx(0.5 + (0.5 * (0.8 - 0.7))));
}

TEST_CASE("self-play: with hidden tiles, a seat's targets rest on its own later views alone") {
  const GamePtr game = load_game("dominoes");
  Trajectory trajectory(*game, *game->encoders().front());
  trajectory.add_open(game->initial(), 0, 0.5, {0.4F});
  trajectory.add_open(game->initial(), 1, 0.5, {0.0F});
  trajectory.add_open(game->initial(), 0, 0.5, {0.6F});
  trajectory.settle({1});
  CHECK(trajectory.steps()[0].estimate[0] == doctest::Approx(0.8));
  CHECK(trajectory.steps()[1].estimate[0] == doctest::Approx(1));
}

TEST_CASE("self-play: every game gives sound samples, the same on one thread and on three") {
  const std::atomic<bool> never = false;
  for (const GameEntry& entry : all_games()) {
    INFO(entry.name);
    const GamePtr game = load_game(entry.name);
    SelfPlayOrder order{
        .config = default_config(*game), .games = 3, .network = opinionated_network(*game)};
    check_config(order.config, *game);
    order.config.selfplay.most_plies = 60;
    const SelfPlayResult play_result = self_play(*game, order, WorkerPool(1), never);
    CHECK((self_play(*game, order, WorkerPool(3), never).records == play_result.records));
    Samples samples;
    samples.add_records(play_result.records);
    samples.check(order.network.shape);
    CHECK((samples.records() == play_result.records));
    REQUIRE(samples.size() > 0);
    CHECK(
        std::ranges::all_of(samples.targets, [](float value) { return value >= 0 && value <= 1; }));
    for (std::int64_t i = 0; i < samples.size(); ++i) {
      const auto first = samples.policy.begin() + samples.move_offsets[i];
      const auto end = samples.policy.begin() + samples.move_offsets[i + 1];
      if (first != end) REQUIRE(std::accumulate(first, end, 0.0) == doctest::Approx(1));
    }
  }
}

TEST_CASE("self-play: most settled games are cut short, and some are played out") {
  const std::atomic<bool> never = false;
  const GamePtr game = load_game("dames");
  SelfPlayOrder order{
      .config = default_config(*game), .games = 60, .network = *shipped_network(*game)};
  order.config.selfplay.most_plies = 5000;
  const auto counts = [&](double resign, int patience) {
    order.config.selfplay.resign = resign;
    order.config.selfplay.patience = patience;
    return self_play(*game, order, WorkerPool(1), never).counts;
  };
  const PlayCounts whole = counts(1, 0);
  CHECK(whole.finished == 60);
  for (const PlayCounts& cut : {counts(0.9, 0), counts(1, 2)}) {
    CHECK(cut.plies < whole.plies);
    CHECK(cut.finished < 60);
  }
  // Every value is over a half for one seat or the other.
  const PlayCounts hasty = counts(0.5, 1);
  CHECK(hasty.finished > 0);
  CHECK(hasty.finished < 20);
}

TEST_CASE("replay: it drops the oldest generations, and draws evenly from the rest") {
  const auto block = [](float label, int size) {
    Samples samples;
    for (int i = 0; i < size; ++i) {
      samples.targets.push_back(label);
      samples.close_sample(0, 0);
    }
    return ReplayBlock(samples.records());
  };
  Replay replay;
  replay.add(block(1, 50), 35);
  replay.add(block(2, 10), 35);
  CHECK(replay.size() == 60);
  replay.add(block(3, 30), 35);
  CHECK(replay.size() == 40);
  Rng rng(3);
  Samples drawn;
  drawn.add_records(replay.draw(4000, rng));
  CHECK(std::ranges::count(drawn.targets, 1) == 0);
  CHECK(std::abs(std::ranges::count(drawn.targets, 2) - 1000) < 4 * 28);
}

TEST_CASE("replay: its batches have every sample once before they have any again") {
  Replay replay;
  for (const int first : {0, 60}) {
    Samples samples;
    for (int label = first; label < (first == 0 ? 60 : 90); ++label) {
      samples.targets.push_back(static_cast<float>(label));
      samples.close_sample(0, 0);
    }
    replay.add(ReplayBlock(samples.records()), 1000);
  }
  Samples drawn;
  for (int generation = 0; generation < 6; ++generation) {
    for (int step = 0; step < 5; ++step) drawn.add_records(replay.batch(6, step, 5));
    replay.advance(6, 5);
    if (generation % 3 != 2) continue;
    for (int label = 0; label < 90; ++label) {
      CHECK(std::ranges::count(drawn.targets, label) == (generation + 1) / 3);
    }
  }
}

}  // namespace tablier::testing
