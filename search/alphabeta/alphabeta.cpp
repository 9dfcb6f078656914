#include "search/alphabeta/alphabeta.hpp"

#include <future>

#include "search/alphabeta/board.hpp"
#include "search/alphabeta/deepening.hpp"
#include "search/alphabeta/search_worker_on.hpp"

namespace tablier {
namespace alphabeta {
namespace {

/// A guess at the nodes that a search will visit, for the size of its table.
double expected_nodes(const Limits& limits, int threads, bool selective) {
  // Few nodes get an entry, and a timed search pays for every page that it clears and every miss of
  // the cache. So this is about a quarter of the true rate.
  constexpr double kNodesPerSecond = 1.5e6;
  double nodes = 1e18;
  if (limits.seconds) nodes = *limits.seconds * kNodesPerSecond * threads;
  // A depth then plays no part, so that one which is not reached changes nothing.
  if (limits.nodes) return std::min(nodes, static_cast<double>(*limits.nodes));
  if (limits.depth) nodes = std::min(nodes, 100 * std::pow(selective ? 2 : 4, *limits.depth));
  return nodes;
}

/// Lazy SMP: every thread searches the whole tree, and they help each other through the table.
class AlphaBeta final : public Searcher {
 public:
  AlphaBeta(const Game& game, std::unique_ptr<Evaluator> evaluator, const AlphaBetaOptions& options)
      : game_(game), table_(usable_bytes(options.megabytes)), selective_(options.selective) {
    const SearchWorkerMaker make =
        options.prober != nullptr ? options.prober : SearchWorkerOn<AnyBoard>::make;
    for (int i = 1; i < options.threads; ++i) {
      threads_.emplace_back(
          make({game, evaluator->clone(), table_, selective_, options.selectivity}));
    }
    threads_.emplace_back(
        make({game, std::move(evaluator), table_, selective_, options.selectivity}));
  }

  void reset(std::uint64_t seed) override {
    rng_ = Rng(seed);
    table_.clear();
    for (Deepening& thread : threads_) thread.forget();
  }

  Analysis search(const Turn& turn, const Limits& limits, int lines) override {
    const auto threads = static_cast<int>(threads_.size());
    Limits share = limits;
    if (share.nodes) share.nodes = std::max<std::int64_t>(1, *share.nodes / threads);
    Budget budget(share, turn.stop);
    table_.prepare(expected_nodes(limits, threads, selective_));
    MoveList moves;
    game_.moves(turn.view, moves);
    rng_.shuffle(moves);
    const Deepening::Plan plan{.lines = std::max(lines, 1),
                               .depth = std::clamp(limits.depth.value_or(kMaxDepth), 1, kMaxDepth)};
    run_all(turn, moves, plan, budget);

    const Deepening& deepest = *std::ranges::max_element(threads_, {}, &Deepening::depth);
    Analysis analysis = deepest.analysis();
    analysis.nodes = 0;
    for (const Deepening& thread : threads_) analysis.nodes += thread.nodes();
    return analysis;
  }

 private:
  void run_all(const Turn& turn, const MoveList& moves, const Deepening::Plan& plan,
               Budget& budget) {
    std::atomic<bool> done = false;
    std::vector<std::future<void>> helpers;
    try {
      for (int i = 1; i < std::ssize(threads_); ++i) {
        helpers.push_back(std::async(std::launch::async, [&, i] {
          Budget until_done({}, &done);
          threads_[i].run(turn, moves, {plan.lines, plan.depth, i}, until_done);
        }));
      }
      threads_.front().run(turn, moves, plan, budget);
    } catch (...) {
      done = true;
      throw;
    }
    done = true;
    for (std::future<void>& helper : helpers) helper.get();
  }

  const Game& game_;
  TranspositionTable table_;
  bool selective_;
  std::vector<Deepening> threads_;
  Rng rng_;
};

}  // namespace
}  // namespace alphabeta

bool suits_alphabeta(const Game& game) { return game.seats() == 2 && game.chance() == nullptr; }

std::unique_ptr<Searcher> make_alphabeta(const Game& game, std::unique_ptr<Evaluator> evaluator,
                                         const AlphaBetaOptions& options) {
  return std::make_unique<alphabeta::AlphaBeta>(game, std::move(evaluator), options);
}

}  // namespace tablier
