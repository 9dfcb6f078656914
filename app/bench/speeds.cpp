#include "app/bench/speeds.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "agents/bench/positions.hpp"
#include "agents/kinds/alphabeta.hpp"
#include "agents/network/source.hpp"
#include "engine/support/stopwatch.hpp"
#include "search/tree/searchers.hpp"
#include "train/learner/learner.hpp"
#include "train/run/checkpoint.hpp"
#include "train/selfplay/self_play.hpp"

namespace tablier {
namespace {

using Rate = std::optional<double>;

constexpr int kPositions = 200;

/// Repeats `work`, which returns how much it did, and gives that for each second.
template <class Work>
double rate_of(double seconds, const Work& work) {
  const Stopwatch watch;
  double done = 0;
  do {
    done += static_cast<double>(work());
  } while (watch.seconds() < seconds);
  return done / watch.seconds();
}

/// The greatest depth that takes a few milliseconds, and stops short of a deal or a draw.
int perft_depth(const Game& game, const State& start) {
  constexpr double kEnoughLeaves = 1e6;
  double before = 1;
  for (int depth = 1;; ++depth) {
    try {
      const auto leaves = static_cast<double>(game.perft(start, depth));
      if (leaves == 0) return depth - 1;
      if (depth == 40 || leaves * leaves / before > kEnoughLeaves) return depth;
      before = leaves;
    } catch (const InputError&) {
      return depth - 1;
    }
  }
}

Rate perft_rate(const Bench& bench) {
  if (bench.game.shots() != nullptr) return std::nullopt;
  Playthrough start(bench.game);
  if (bench.game.secrets() != nullptr) ChanceSampler(bench.seed).settle(start);
  const int depth = perft_depth(bench.game, start.state());
  if (depth == 0) return std::nullopt;
  return rate_of(bench.seconds, [&] { return bench.game.perft(start.state(), depth); });
}

/// Whole random games, counted as games or by their plies.
template <bool kInPlies>
Rate playout_rate(const Bench& bench) {
  Rng rng(bench.seed);
  const Playthrough start(bench.game);
  History history = start.history();
  return rate_of(bench.seconds, [&] {
    std::int64_t done = 0;
    for (int i = 0; i < 16; ++i) {
      State state = start.state();
      bench.game.playout(state, history, rng);
      done += kInPlies ? state.plies : 1;
    }
    return done;
  });
}

double search_rate(const Bench& bench, Searcher& searcher, std::int64_t nodes) {
  const std::vector<Playthrough> positions = bench_positions(bench.game, kPositions, bench.seed);
  std::size_t next = 0;
  return rate_of(bench.seconds, [&] {
    searcher.reset(next);
    const Turn turn(positions[next++ % positions.size()]);
    return searcher.search(turn, {.seconds = bench.seconds, .nodes = nodes}, 1).nodes;
  });
}

Rate mcts_rate(const Bench& bench) { return search_rate(bench, *make_mcts(bench.game), 1000); }

Rate alphabeta_rate(const Bench& bench) {
  if (!suits_alphabeta(bench.game)) return std::nullopt;
  const std::unique_ptr<Searcher> searcher =
      make_fitted_alphabeta(bench.game, network_evaluator(bench.game, bench.network));
  return search_rate(bench, *searcher, 300'000);
}

/// The values of the positions after each move, in the order in which a search asks for them. If
/// `kScattered`, in no order, so that each position has little in common with the last.
template <bool kScattered>
Rate evaluation_rate(const Bench& bench) {
  const Game& game = bench.game;
  std::vector<State> states;
  Rng rng(bench.seed);
  MoveList moves;
  for (const Playthrough& position : bench_positions(game, kPositions, bench.seed)) {
    game.moves(position.state(), moves);
    while (game.shots() != nullptr && moves.size() < 16) {
      moves.push(game.shots()->propose(position.state(), rng));
    }
    for (const Move move : moves) {
      State state = game.after(position.state(), move);
      if (game.shots() != nullptr) game.play(state, kNoNoise, state);
      if (!state.over()) states.push_back(state);
    }
  }
  if (states.empty()) return std::nullopt;
  if (kScattered) rng.shuffle(states);
  const std::unique_ptr<Evaluator> evaluator = network_evaluator(game, bench.network);
  return rate_of(bench.seconds, [&] {
    for (const State& state : states) evaluator->values(state);
    return states.size();
  });
}

SelfPlayOrder bench_order(const Bench& bench) {
  SelfPlayOrder order{.config = default_config(bench.game),
                      .games = bench.self_play_threads,
                      .network = bench.network};
  if (!bench.self_play_method.empty()) order.config.selfplay.method = bench.self_play_method;
  order.config.seed = bench.seed;
  check_config(order.config, bench.game);
  return order;
}

/// Whole generations, after shorter ones to size them. They last about as long as a run's, which
/// also bounds their memory. Loading the network and writing the samples are timed too.
Rate self_play_rate(const Bench& bench) {
  constexpr double kGenerationSeconds = 0.25;
  SelfPlayOrder order = bench_order(bench);
  const WorkerPool workers(bench.self_play_threads);
  const std::atomic<bool> never = false;
  const auto generation = [&] {
    const PlayCounts counts = self_play(bench.game, order, workers, never).counts;
    order.first_game += order.games;
    return counts.simulations;
  };
  const double wanted = std::min(bench.seconds / 2, kGenerationSeconds);
  for (double growth = 2; growth > 1.5;) {
    const Stopwatch watch;
    generation();
    growth = std::clamp(wanted / watch.seconds(), 1.0, 30.0);
    order.games = static_cast<std::int64_t>(std::ceil(static_cast<double>(order.games) * growth));
  }
  return rate_of(bench.seconds, generation);
}

/// A value and a policy for each position of some self-play games, as the learner times them.
Rate libtorch_rate(const Bench& bench) {
  Learner learner("cpu");
  SelfPlayOrder order = bench_order(bench);
  order.games = 16;
  order.config.selfplay.policy_share = 1;
  order.config.selfplay.most_moves = MoveList::kCapacity;
  const std::atomic<bool> never = false;
  Samples samples;
  samples.add_records(self_play(bench.game, order, WorkerPool(1), never).records);
  if (samples.size() == 0) return std::nullopt;
  return learner.time_single_calls(bench.network, samples, bench.seconds).calls_per_second;
}

constexpr auto kSpeeds = std::to_array<Speed>({{"perft", "leaves", perft_rate},
                                               {"playouts", "games", playout_rate<false>},
                                               {"plies", "played", playout_rate<true>},
                                               {"mcts", "simulations", mcts_rate},
                                               {"network", "values", evaluation_rate<false>},
                                               {"scattered", "values", evaluation_rate<true>},
                                               {"alphabeta", "nodes", alphabeta_rate},
                                               {"selfplay", "simulations", self_play_rate},
                                               {"libtorch", "calls", libtorch_rate}});

}  // namespace

std::span<const Speed> all_speeds() { return kSpeeds; }

Network bench_network(const Game& game) {
  std::optional<Network> shipped = shipped_network(game);
  return shipped ? std::move(*shipped) : first_checkpoint(game, default_config(game)).newest;
}

}  // namespace tablier
