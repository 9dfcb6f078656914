#include "agents/model_player.hpp"

#include <chrono>
#include <condition_variable>
#include <future>
#include <map>
#include <mutex>
#include <utility>

#include "engine/actions/ways.hpp"
#include "engine/support/error.hpp"
#include "search/tree/played_line.hpp"
#include "search/tree/root_search.hpp"

namespace tablier {
namespace {

/// What the search of one root has found.
struct ActionChoice {
  Action action;
  std::vector<float> policy;  ///< By action.
};

/// Gathers the searches of many threads. The first to come runs all that come soon after it.
class SearchQueue {
 public:
  SearchQueue(const GamePtr& game, BatchEvaluator evaluate, const BatchSearchOptions& options,
              int threads)
      : search_(game, options), evaluate_(std::move(evaluate)), threads_(threads) {}

  const GameLayout& layout() const { return search_.layout(); }
  const BatchSearchOptions& options() const { return search_.options(); }

  ActionChoice finish(tree::RootSearch& started) {
    std::unique_lock lock(mutex_);
    roots_.push_back(&started);
    std::future<ActionChoice> choice = promises_.emplace_back().get_future();
    const bool leads = roots_.size() == 1;
    if (roots_.size() >= threads_) filled_.notify_one();
    lock.unlock();
    if (leads) serve();
    return choice.get();
  }

 private:
  void serve() {
    // The others may be waiting for an opponent or have no game left, so only a pause tells.
    constexpr std::chrono::milliseconds kPause{2};
    const std::scoped_lock searching(searching_);
    std::unique_lock lock(mutex_);
    for (std::size_t seen = 0; seen < roots_.size() && roots_.size() < threads_;) {
      seen = roots_.size();
      filled_.wait_for(lock, kPause);
    }
    const std::vector<tree::RootSearch*> roots = std::exchange(roots_, {});
    std::vector<std::promise<ActionChoice>> promises = std::exchange(promises_, {});
    lock.unlock();
    try {
      const BatchSearchResult found = search_.finish(roots, evaluate_);
      auto row = found.policy.begin();
      for (std::size_t i = 0; i < roots.size(); ++i, row += layout().actions()) {
        promises[i].set_value({found.action[i], std::vector(row, row + layout().actions())});
      }
    } catch (...) {
      for (std::promise<ActionChoice>& promise : promises)
        promise.set_exception(std::current_exception());
    }
  }

  std::mutex searching_;
  BatchSearch search_;
  BatchEvaluator evaluate_;
  std::size_t threads_;

  std::mutex mutex_;
  std::condition_variable filled_;
  std::vector<tree::RootSearch*> roots_;
  std::vector<std::promise<ActionChoice>> promises_;
};

class ModelAgent final : public Agent {
 public:
  explicit ModelAgent(std::shared_ptr<SearchQueue> queue)
      : queue_(std::move(queue)),
        search_(queue_->layout(), queue_->options()),
        line_(queue_->layout().game()) {}

  void reset(std::uint64_t seed) override {
    rng_ = Rng(seed);
    line_.forget();
  }

  Move choose(const Turn& turn) override { return decide(turn, nullptr); }

  Analysis analyse(const Turn& turn, int /*lines*/) override {
    std::map<Move, float> shares;
    Analysis analysis{.candidates = {{.move = decide(turn, &shares)}}};
    for (const auto& [move, share] : shares) analysis.policy.push_back({move, share});
    return analysis;
  }

 private:
  /// Searches for each action of a move in turn. Only the chosen action is searched further, so the
  /// share of any other is divided equally among the ways that start with it.
  Move decide(const Turn& turn, std::map<Move, float>* shares) {
    const GameLayout& layout = queue_->layout();
    SearchRoot root{.state = turn.view, .history = *turn.history};
    for (float share = 1;;) {
      const Continuations next = layout.follow(root.state, root.path);
      if (next.move) {
        if (shares != nullptr) (*shares)[*next.move] += share;
        return *next.move;
      }
      const std::vector<Action> legal = allowed_actions(next);
      root.seed = rng_.next();
      if (legal.size() == 1) {
        root.path.push(legal.front());
        continue;
      }
      const ActionChoice choice = search(turn, root);
      for (const Action action : legal) {
        if (shares == nullptr || action == choice.action) continue;
        ActionPath other = root.path;
        other.push(action);
        const std::vector<ActionWay> ways = action_ways(layout, root.state, other);
        for (const ActionWay& way : ways) {
          (*shares)[way.move] += share * choice.policy[action] / static_cast<float>(ways.size());
        }
      }
      share *= choice.policy[choice.action];
      root.path.push(choice.action);
    }
  }

  ActionChoice search(const Turn& turn, const SearchRoot& root) {
    if (const auto moves = line_.moves_to(turn)) {
      search_.advance(*moves, root);
    } else {
      search_.start(root);
    }
    // If the evaluator throws, how far this tree has grown depends on the other games.
    line_.forget();
    ActionChoice choice = queue_->finish(search_);
    line_.remember(turn);
    return choice;
  }

  std::shared_ptr<SearchQueue> queue_;
  tree::RootSearch search_;
  tree::PlayedLine line_;
  Rng rng_;
};

}  // namespace

Player model_player(const GamePtr& game, const std::string& name, BatchEvaluator evaluate,
                    const BatchSearchOptions& options, int threads) {
  auto queue = std::make_shared<SearchQueue>(game, std::move(evaluate), options, threads);
  return {.name = name,
          .spec = fmt::format("model:kind={},noise={},sims={},width={}",
                              options.kind == SearchKind::Gumbel ? "gumbel" : "puct", options.noise,
                              options.simulations, options.considered),
          .make = [queue] { return std::make_unique<ModelAgent>(queue); }};
}

}  // namespace tablier
