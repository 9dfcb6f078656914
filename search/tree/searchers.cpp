#include "search/tree/searchers.hpp"

#include <algorithm>
#include <utility>

#include "search/tree/played_line.hpp"
#include "search/tree/report.hpp"

namespace tablier {
namespace {

/// What the tree searchers share: a tree that follows the game from turn to turn.
class TreeSearcher : public Searcher {
 public:
  TreeSearcher(const Game& game, std::unique_ptr<Evaluator> evaluator,
               const tree::Selection& selection, int megabytes)
      : evaluator_(std::move(evaluator)),
        tree_(game,
              {.selection = selection, .evaluator = evaluator_.get(), .megabytes = megabytes}),
        line_(game) {}

  void reset(std::uint64_t seed) override {
    rng_ = Rng(seed);
    line_.forget();
  }

 protected:
  void move_root(const Turn& turn, const Limits& limits) {
    if (const auto moves = line_.moves_to(turn)) {
      constexpr double kShareForTidying = 0.25;
      Limits tidying;
      if (limits.seconds) tidying.seconds = *limits.seconds * kShareForTidying;
      Budget budget(tidying, turn.stop);
      tree_.advance(*moves, turn.view, *turn.history, rng_, budget);
    } else {
      tree_.plant(turn.view, *turn.history, rng_);
    }
    line_.remember(turn);
    // Ties go to the first edge.
    std::span<tree::Edge> edges = tree_.root().edges();
    if (evaluator_ != nullptr) rng_.shuffle(edges);
  }

  /// Names the moves of a policy over the root's edges.
  std::vector<MoveShare> by_move(const std::vector<float>& policy) const {
    std::vector<MoveShare> shares(policy.size());
    for (std::size_t i = 0; i < policy.size(); ++i)
      shares[i] = {tree_.root().edges()[i].move, policy[i]};
    return shares;
  }

  std::unique_ptr<Evaluator> evaluator_;
  tree::Tree tree_;
  Rng rng_;

 private:
  tree::PlayedLine line_;
};

/// UCT and PUCT, which treat the root like any other node.
class BanditSearcher final : public TreeSearcher {
 public:
  BanditSearcher(const Game& game, std::unique_ptr<Evaluator> evaluator,
                 const tree::Selection& selection, int megabytes, float noise)
      : TreeSearcher(game, std::move(evaluator), selection, megabytes), noise_(noise) {}

  Analysis search(const Turn& turn, const Limits& limits, int lines) override {
    Budget budget(limits, turn.stop);
    move_root(turn, limits);
    if (noise_ > 0) tree::add_noise(tree_.root(), noise_, rng_);
    std::int64_t simulations = 0;
    while (!tree_.root().proven && (simulations == 0 || !budget.spent(simulations))) {
      tree_.simulate(rng_);
      ++simulations;
    }
    const int chosen = tree::most_trusted(tree_, tree_.root());
    Analysis analysis = tree::report(tree_, chosen, lines);
    analysis.nodes = simulations;
    std::vector<float> visits;
    for (const tree::Edge& edge : tree_.root().edges())
      visits.push_back(static_cast<float>(edge.visits));
    visits[chosen] = std::max(visits[chosen], 1.0F);
    tree::apply_proofs(tree_.root(), visits);
    analysis.policy = by_move(visits);
    return analysis;
  }

 private:
  float noise_;
};

class GumbelSearcher final : public TreeSearcher {
 public:
  GumbelSearcher(const Game& game, std::unique_ptr<Evaluator> evaluator,
                 const GumbelOptions& options, float noise)
      : TreeSearcher(game, std::move(evaluator), options.selection(game), options.megabytes),
        halving_(tree_),
        considered_(options.considered),
        noise_(noise) {}

  Analysis search(const Turn& turn, const Limits& limits, int lines) override {
    Budget budget(limits, turn.stop);
    move_root(turn, limits);
    halving_.start(noise_, rng_);
    do {
      constexpr int kSimulationsForAnotherMove = 16;
      const std::int64_t simulations = next_round(limits, budget.elapsed());
      const auto considered = static_cast<int>(std::clamp<std::int64_t>(
          simulations / kSimulationsForAnotherMove, considered_, MoveList::kCapacity));
      halving_.run(simulations, considered, budget, rng_);
    } while (!tree_.root().proven && !budget.spent(halving_.simulations()));
    Analysis analysis = tree::report(tree_, halving_.winner(), lines);
    analysis.nodes = halving_.simulations();
    std::vector<float> improved(tree_.root().size);
    halving_.conclude(improved);
    analysis.policy = by_move(improved);
    return analysis;
  }

 private:
  /// Halving must know its simulations in advance, so a search that may be cut short plays several
  /// knock-outs on one tree, each planned from the speed so far.
  std::int64_t next_round(const Limits& limits, double elapsed) const {
    constexpr double kFewest = 32;
    constexpr double kLongestUntimed = 1 << 20;
    constexpr double kMostGrowth = 8;
    constexpr double kShareOfRest = 0.9;
    const auto done = static_cast<double>(halving_.simulations());
    double planned = std::max(kLongestUntimed, done);
    if (limits.seconds) {
      const double affordable = done * (*limits.seconds - elapsed) / std::max(elapsed, 1e-9);
      planned = std::max(kFewest, std::min(done * kMostGrowth, affordable * kShareOfRest));
    }
    if (limits.nodes) planned = std::min(planned, static_cast<double>(*limits.nodes) - done);
    return std::max<std::int64_t>(1, static_cast<std::int64_t>(planned));
  }

  tree::Halving halving_;
  int considered_;
  float noise_;
};

}  // namespace

std::unique_ptr<Searcher> make_mcts(const Game& game, const MctsOptions& options) {
  const tree::Selection selection{.rule = tree::Rule::Uct, .exploration = options.exploration};
  return std::make_unique<BanditSearcher>(game, nullptr, selection, options.megabytes, 0);
}

std::unique_ptr<Searcher> make_puct(const Game& game, std::unique_ptr<Evaluator> evaluator,
                                    const PuctOptions& options) {
  const tree::Selection selection{
      .rule = tree::Rule::Puct,
      .exploration = options.exploration.value_or(tree::usual_exploration(game.info().kind))};
  return std::make_unique<BanditSearcher>(game, std::move(evaluator), selection, options.megabytes,
                                          options.noise);
}

std::unique_ptr<Searcher> make_gumbel(const Game& game, std::unique_ptr<Evaluator> evaluator,
                                      const GumbelOptions& options, float noise) {
  return std::make_unique<GumbelSearcher>(game, std::move(evaluator), options, noise);
}

}  // namespace tablier
