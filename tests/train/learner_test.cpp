#include "train/learner/learner.hpp"

#include <hwy/targets.h>

#include <thread>

#include "engine/catalogue.hpp"
#include "tests/support/learning.hpp"
#include "tests/support/networks.hpp"
#include "train/replay.hpp"
#include "train/selfplay/self_play.hpp"

namespace tablier::testing {
namespace {

/// Samples of `states` with all their moves, and what Eigen makes of them in the order of
/// `Learner::predict`.
struct Asked {
  Samples samples;
  std::vector<float> answers;
};

Asked ask_eigen(const Game& game, const Network& network, const std::vector<State>& states) {
  const auto evaluator = network_evaluator(game, network, Precision::Float);
  const Encoder& encoder = encoder_for(network.shape, game);
  SelfPlayConfig config;
  config.symmetries = 0;
  config.most_moves = MoveList::kCapacity;
  Trajectory trajectory(game, encoder);
  Asked asked;
  std::vector<float> all_logits;
  for (const State& state : states) {
    MoveList moves;
    game.moves(state, moves);
    std::vector<float> logits(moves.size());
    const Forecast turned = turned_to(state.actor(), evaluator->forecast(state, moves, logits),
                                      game.seats(), network.shape.features.extras);
    asked.answers.insert(asked.answers.end(), turned.begin(),
                         turned.begin() + network.shape.outputs());
    trajectory.add(state, state.actor(), 0);
    if (moves.size() < 2) continue;
    all_logits.insert(all_logits.end(), logits.begin(), logits.end());
    trajectory.set_policy(moves, std::vector(moves.size(), 1.0F), moves[0]);
  }
  Rng rng;
  asked.samples = Sampler(game, encoder, config).sample(trajectory, rng);
  asked.answers.insert(asked.answers.end(), all_logits.begin(), all_logits.end());
  return asked;
}

/// Its widths leave whole strips, half strips and rows over in each of the learner's loops.
Network deep_network(const Game& game) {
  return random_network({.game = game.info().spec,
                         .features = game.encoders().front()->shape(),
                         .seats = game.seats(),
                         .width = 160,
                         .hidden = {112, 16},
                         .policy_width = 64},
                        1);
}

/// Only some have a policy.
std::string records_of(const Game& game, const Network& network, int games) {
  SelfPlayOrder order{.config = default_config(game), .games = games, .network = network};
  order.config.selfplay.policy_share = 0.5;
  const std::atomic<bool> never = false;
  return self_play(game, order, WorkerPool(1), never).records;
}

/// The weights after some steps of dominoes, taken with so many helpers.
std::vector<float> weights_learned(int helpers, bool shampoo = false) {
  const GamePtr game = load_game("dominoes");
  const Network network = deep_network(*game);
  Replay replay;
  replay.add(ReplayBlock(records_of(*game, network, 4)), 0);
  const auto draw = [&](int step) { return replay.batch(110, step, 10); };
  learning::Team team;
  std::vector<std::jthread> threads;
  threads.reserve(helpers);
  for (int i = 0; i < helpers; ++i) threads.emplace_back([&] { team.help(); });
  const std::vector<float> zeros(network.weights.size());
  const TrainingRequest request{
      .steps = 10, .rate = 0.01, .policy_weight = 1, .extra_weight = 1, .shampoo = shampoo};
  std::vector<float> weights =
      Learner("cpu").learn(request, network, {zeros, zeros}, draw, team).weights;
  team.dismiss();
  CHECK(largest_difference(weights, network.weights) > 1e-3);
  return weights;
}

}  // namespace

TEST_CASE("learner: the weights are the same on one thread and on four") {
  CHECK((weights_learned(3) == weights_learned(0)));
  CHECK((weights_learned(3, true) == weights_learned(0, true)));
}

TEST_CASE("learner: the weights are the same with each of the processor's instruction sets") {
  const std::vector<float> best = weights_learned(0);
  for (std::int64_t left = hwy::SupportedTargets(); left != 0; left &= left - 1) {
    const std::int64_t target = left & -left;
    INFO(hwy::TargetName(target));
    hwy::SetSupportedTargetsForTest(target);
    CHECK((weights_learned(0) == best));
    hwy::SetSupportedTargetsForTest(0);
  }
}

TEST_CASE("learner: Eigen's outputs are LibTorch's within 1e-4" * needs_learner()) {
  Learner learner("cpu");
  for (const char* spec : {"moulin", "dames", "pachisi", "backgammon", "president:players=6"}) {
    INFO(spec);
    const GamePtr game = load_game(spec);
    const Network network = opinionated_network(*game);
    const Asked asked = ask_eigen(*game, network, random_decisions(*game, 60));
    for (const bool own_loops : {false, true}) {
      std::vector<float> torch = learner.predict(network, asked.samples, own_loops);
      // With two sides, play takes the second's value from the first's.
      for (std::int64_t i = 0; game->seats() == 2 && i < asked.samples.size(); ++i) {
        const std::span out = std::span(torch).subspan(i * network.shape.outputs());
        // A win, a gammon and a backgammon are a point each, and a point is worth a sixth.
        if (game->info().spec == "backgammon") {
          out[0] = 0.5F + ((out[2] + out[3] + out[4] - out[5] - out[6] - out[7]) / 6);
        }
        out[1] = 1 - out[0];
      }
      CHECK(largest_difference(torch, asked.answers) < 1e-4);
    }
  }
}

TEST_CASE("learner: the single calls that it times give a batch's answers" * needs_learner()) {
  Learner learner("cpu");
  const GamePtr game = load_game("dames");
  const Network network = opinionated_network(*game);
  const Samples samples = ask_eigen(*game, network, random_decisions(*game, 60)).samples;
  const SingleCalls calls = learner.time_single_calls(network, samples, 0);
  CHECK(largest_difference(calls.answers, learner.predict(network, samples, false)) < 1e-4);
  CHECK(calls.calls_per_second > 0);
}

TEST_CASE("learner: our loops take the steps that LibTorch's operators take" * needs_learner()) {
  Learner learner("cpu");
  for (const auto task : {TrainingRequest::Task::Imitate, TrainingRequest::Task::Reinforce}) {
    const GamePtr game = load_game(task == TrainingRequest::Task::Imitate ? "moulin" : "dominoes");
    const Network network = deep_network(*game);
    const std::string batch = records_of(*game, network, 6);
    const std::vector<float> zeros(network.weights.size());
    const auto learn = [&](bool own_loops, int steps) {
      return learner.learn({.task = task,
                            .own_loops = own_loops,
                            .steps_before = 5000,
                            .steps = steps,
                            .rate = 1e-4,
                            .weight_decay = 0.1,
                            .policy_weight = 1,
                            .extra_weight = 1,
                            .entropy = 0.01,
                            .clip = 0.2},
                           network, {zeros, std::vector(zeros.size(), 1e-6F)},
                           [&] { return std::string(batch); });
    };
    const Learner::Learned ours = learn(true, 3);
    const Learner::Learned theirs = learn(false, 3);
    CHECK(largest_difference(ours.weights, network.weights) > 1e-4);
    CHECK(largest_difference(ours.weights, theirs.weights) < 1e-6);
    CHECK(largest_difference(ours.moments.first, theirs.moments.first) < 1e-5);
    for (const auto part : {&Losses::value, &Losses::policy, &Losses::extra, &Losses::entropy}) {
      CHECK(ours.losses.*part == doctest::Approx(theirs.losses.*part).epsilon(1e-4));
    }
    CHECK(learn(true, 60).losses.value < ours.losses.value);
  }
}

TEST_CASE("learner: wide layers and the extras' worth follow LibTorch too" * needs_learner()) {
  Learner learner("cpu");
  const GamePtr game = load_game("backgammon");
  NetworkShape shape = deep_network(*game).shape;
  shape.hidden = {256, 144};
  const Network network = random_network(shape, 1);
  const std::string batch = records_of(*game, network, 2);
  const std::vector<float> zeros(network.weights.size());
  const auto gradient = [&](bool own_loops, double weight) {
    const TrainingRequest request{
        .own_loops = own_loops, .steps = 1, .worth_weight = weight, .worths = {0.3F, 0.2F, 0.1F}};
    return learner.learn(request, network, {zeros, zeros}, [&] { return std::string(batch); })
        .moments.first;
  };
  const std::vector<float> ours = gradient(true, 200);
  CHECK(largest_difference(ours, gradient(true, 0)) > 1e-3);
  CHECK(largest_difference(ours, gradient(false, 200)) < 1e-5);
}

TEST_CASE("learner: Shampoo fits samples sooner than Adam, and only in our own loops") {
  const GamePtr game = load_game("moulin");
  const Network network = deep_network(*game);
  const std::string batch = records_of(*game, network, 6);
  const std::vector<float> zeros(network.weights.size());
  // On one batch over and over, Adam's steps have the rate's full length. These rates match that.
  const auto loss = [&](bool shampoo, bool own_loops) {
    const TrainingRequest request{.own_loops = own_loops,
                                  .steps = 60,
                                  .rate = shampoo ? 0.002 / 0.23 : 0.002,
                                  .shampoo = shampoo};
    return Learner("cpu")
        .learn(request, network, {zeros, zeros}, [&] { return std::string(batch); })
        .losses.value;
  };
  CHECK(loss(true, true) < loss(false, true));
  CHECK(refusal([&] { loss(true, false); }) == Mentions{"--device cpu"});
}

TEST_CASE("learner: a device that LibTorch lacks is refused by name" * needs_learner()) {
  CHECK(refusal([] { Learner("abacus").await(); }) == Mentions{"\"abacus\""});
}

}  // namespace tablier::testing
