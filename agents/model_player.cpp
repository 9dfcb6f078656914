#include "agents/model_player.hpp"

#include <chrono>
#include <condition_variable>
#include <future>
#include <mutex>
#include <utility>

#include "engine/support/error.hpp"

namespace tablier {
namespace {

/// Gathers the roots of many threads. The first to come searches for all that come soon after it.
class SearchQueue {
 public:
  SearchQueue(const GamePtr& game, BatchEvaluator evaluate, const BatchSearchOptions& options,
              int threads)
      : search_(game, options), evaluate_(std::move(evaluate)), threads_(threads) {}

  const GameLayout& layout() const { return search_.layout(); }

  Action choose(const SearchRoot& root) {
    std::unique_lock lock(mutex_);
    roots_.push_back(root);
    std::future<Action> action = promises_.emplace_back().get_future();
    const bool leads = roots_.size() == 1;
    if (roots_.size() >= threads_) filled_.notify_one();
    lock.unlock();
    if (leads) serve();
    return action.get();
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
    const std::vector<SearchRoot> roots = std::exchange(roots_, {});
    std::vector<std::promise<Action>> promises = std::exchange(promises_, {});
    lock.unlock();
    try {
      const BatchSearchResult found = search_.search(roots, evaluate_);
      for (std::size_t i = 0; i < roots.size(); ++i) promises[i].set_value(found.action[i]);
    } catch (...) {
      for (std::promise<Action>& promise : promises)
        promise.set_exception(std::current_exception());
    }
  }

  std::mutex searching_;
  BatchSearch search_;
  BatchEvaluator evaluate_;
  std::size_t threads_;

  std::mutex mutex_;
  std::condition_variable filled_;
  std::vector<SearchRoot> roots_;
  std::vector<std::promise<Action>> promises_;
};

class ModelAgent final : public Agent {
 public:
  explicit ModelAgent(std::shared_ptr<SearchQueue> queue) : queue_(std::move(queue)) {}

  void reset(std::uint64_t seed) override { rng_ = Rng(seed); }

  Move choose(const Turn& turn) override {
    const GameLayout& layout = queue_->layout();
    SearchRoot root{.state = turn.view, .history = *turn.history};
    for (;;) {
      const Continuations ways = layout.follow(root.state, root.path);
      if (ways.move) return *ways.move;
      const std::vector<Action> legal = allowed_by(ways);
      root.seed = rng_.next();
      root.path.push(legal.size() == 1 ? legal.front() : queue_->choose(root));
    }
  }

 private:
  std::vector<Action> allowed_by(const Continuations& ways) const {
    std::vector<Action> legal;
    for (Action action = 0; action < queue_->layout().actions(); ++action) {
      if (ways.allows(action)) legal.push_back(action);
    }
    return legal;
  }

  std::shared_ptr<SearchQueue> queue_;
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
