#include "train/run/generation.hpp"

#include <algorithm>
#include <cmath>
#include <future>

#include "engine/support/stopwatch.hpp"
#include "train/run/shared_threads.hpp"

namespace tablier {
namespace {

/// Leaves a training request from inside its source of batches.
struct TrainingStopped {};

SelfPlayOrder order_for(const Checkpoint& checkpoint) {
  const Counters& counters = checkpoint.counters;
  const SelfPlayConfig& config = checkpoint.config.selfplay;
  constexpr int kGuessedSamplesPerGame = 200;
  SelfPlayOrder order{.config = checkpoint.config,
                      .first_game = counters.games,
                      .games = counters.next_games > 0
                                   ? counters.next_games
                                   : 4 + (config.samples / kGuessedSamplesPerGame),
                      .network = config.averaged ? checkpoint.averaged : checkpoint.newest};
  if (counters.generation < config.warm_up) order.config.selfplay.method = "random";
  if (config.growth > 0) {
    const double factor = std::sqrt(1 + (static_cast<double>(counters.generation) / config.growth));
    order.config.selfplay.sims = static_cast<int>(std::min(config.sims * factor, 1e6));
    order.config.selfplay.nodes = static_cast<int>(std::min(config.nodes * factor, 1e9));
    order.config.selfplay.shortlist = static_cast<int>(std::min(config.shortlist * factor, 512.0));
    const double fallen = config.lambda_fall * (1 - (1 / (factor * factor)));
    order.config.selfplay.lambda = std::max(0.0, config.lambda - fallen);
  }
  if (config.older_share > 0 && !checkpoint.older.empty()) {
    order.older = checkpoint.older[counters.generation % checkpoint.older.size()].network;
  }
  if (config.magnet > 0) order.older = checkpoint.averaged;
  return order;
}

TrainingRequest request_for(const Game& game, const Checkpoint& checkpoint, const Replay& replay) {
  const LearnerConfig& config = checkpoint.config.learner;
  const std::int64_t steps = checkpoint.counters.steps;
  const double fresh = replay.size() > 0 ? replay.blocks().back().size() : 0;
  std::array<float, kMaxExtras> worths{};
  std::ranges::copy(encoder_for(checkpoint.newest.shape, game).extra_worths(), worths.begin());
  return {.task = checkpoint.config.selfplay.method == "returns" ? TrainingRequest::Task::Reinforce
                                                                 : TrainingRequest::Task::Imitate,
          .steps_before = steps,
          .steps = static_cast<int>(std::min(std::ceil(fresh * config.reuse / config.batch), 1e9)),
          // The run's length plays no part, so a run that is extended equals one planned so long.
          .rate = config.rate / std::sqrt(1 + (static_cast<double>(steps) / config.decay_steps)),
          .weight_decay = config.weight_decay,
          .policy_weight = config.policy_weight,
          .extra_weight = config.extra_weight,
          .entropy = config.entropy,
          .clip = config.clip,
          .shampoo = config.shampoo,
          .worth_weight = worths[0] != 0 ? config.worth_weight : 0,
          .worths = worths};
}

void check_finite(const Learner::Learned& learned, const Counters& counters) {
  const Losses& losses = learned.losses;
  if (std::isfinite(losses.value + losses.policy + losses.extra + losses.entropy) &&
      weights_are_sound(learned.weights)) {
    return;
  }
  fail(
      "in generation {} the loss is no longer finite, or the weights have blown up. The checkpoint "
      "of generation {} stays; try a lower learner.rate in a new run, with --init",
      counters.generation + 1, counters.generation);
}

void take_in(Checkpoint& checkpoint, Learner::Learned learned, SelfPlayResult play_result) {
  Counters& counters = checkpoint.counters;
  const TrainConfig& config = checkpoint.config;
  checkpoint.newest.weights = std::move(learned.weights);
  checkpoint.moments = std::move(learned.moments);
  ++counters.generation;
  const auto pull =
      static_cast<float>(1 / (1 + (config.learner.averaging * (counters.generation - 1))));
  for (std::size_t i = 0; i < checkpoint.newest.weights.size(); ++i) {
    float& mean = checkpoint.averaged.weights[i];
    mean += pull * (checkpoint.newest.weights[i] - mean);
  }

  ReplayBlock block(std::move(play_result.records));
  counters.games += play_result.counts.games;
  counters.samples += block.size();
  if (counters.simulations) *counters.simulations += play_result.counts.simulations;
  counters.cpu_seconds += learned.losses.cpu_seconds;
  const std::int64_t wanted = config.selfplay.samples;
  counters.next_games =
      std::clamp<std::int64_t>(wanted * play_result.counts.games / (block.size() + 1), 2,
                               std::min(wanted, 8 * play_result.counts.games));
  if (counters.generation == config.selfplay.warm_up) counters.next_games = 0;
  const auto window = static_cast<std::int64_t>(config.learner.window * counters.samples);
  checkpoint.replay.add(std::move(block), std::min<std::int64_t>(config.learner.replay, window));
}

}  // namespace

std::optional<GenerationReport> Generation::advance(Checkpoint& checkpoint) const {
  const Stopwatch watch;
  const SelfPlayOrder order = order_for(checkpoint);
  std::optional<SelfPlayResult> play_result;
  // The first generation has nothing to learn from but its own games.
  Replay own;
  if (checkpoint.replay.size() == 0) {
    play_result = self_play(game, order, crew, stop);
    own.add(ReplayBlock(play_result->records), 0);
  }
  const Replay& replay = play_result ? own : checkpoint.replay;
  const TrainingRequest request = request_for(game, checkpoint, replay);
  const int batch = checkpoint.config.learner.batch;
  GenerationReport report;
  Learner::Learned learned;
  const auto learn = [&](learning::Team& team) {
    const auto draw = [&](int step) {
      if (stop) throw TrainingStopped{};
      return replay.batch(batch, step, request.steps);
    };
    learned = learner.learn(request, checkpoint.newest, checkpoint.moments, draw, team);
    report.learning_seconds = team.work_seconds();
    report.learning_span = team.span_seconds();
  };
  try {
    learning::Team alone;
    if (play_result) {
      learn(alone);
    } else if (learner.on_cpu()) {
      play_result = play_and_learn(game, order, crew, stop, learner.threads, learn);
    } else {
      // This thread only feeds the device.
      std::future<void> fed = std::async(std::launch::async, learn, std::ref(alone));
      play_result = self_play(game, order, crew, stop);
      fed.get();
    }
  } catch (const TrainingStopped&) {
    return std::nullopt;
  }
  if (stop) return std::nullopt;
  check_finite(learned, checkpoint.counters);

  report.played = play_result->counts;
  report.losses = learned.losses;
  report.learning_rate = request.rate;
  report.trained = std::int64_t{batch} * request.steps;
  checkpoint.counters.steps += request.steps;
  checkpoint.replay.advance(batch, request.steps);
  take_in(checkpoint, std::move(learned), std::move(*play_result));
  report.seconds = watch.seconds();
  return report;
}

}  // namespace tablier
