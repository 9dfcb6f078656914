#include "search/tree/batch_search.hpp"

#include <cmath>
#include <utility>

#include "engine/support/error.hpp"
#include "search/leaves.hpp"
#include "search/tree/root_search.hpp"

namespace tablier {

std::vector<SearchRoot> roots_of(const GameBatch& batch, std::uint64_t seed) {
  std::vector<SearchRoot> roots(batch.size());
  for (int index = 0; index < batch.size(); ++index) {
    SearchRoot& root = roots[index];
    root.state = batch.playthrough(index).state();
    copy_recent(batch.playthrough(index).history(), root.state, root.history);
    root.path = batch.path(index);
    root.seed = derive_seed(seed, index);
  }
  return roots;
}

BatchSearch::BatchSearch(GamePtr game, const BatchSearchOptions& options)
    : game_(std::move(game)), layout_(layout_for(*game_)), options_(options) {
  if (layout_->actions() == 0) refuse("{} has no numbered actions to search", game_->info().spec);
  if (options.simulations < 0 || options.simulations > BatchSearchOptions::kMostSimulations) {
    refuse("the simulations must be from 0 to {}", BatchSearchOptions::kMostSimulations);
  }
  if (std::isnan(options.noise) || options.noise < 0 || options.noise > 1) {
    refuse("noise must be from 0 to 1, not {}", options.noise);
  }
  if (options.considered < 1) refuse("a search must consider at least one action");
}

BatchSearch::~BatchSearch() = default;

BatchSearchResult BatchSearch::search(std::span<const SearchRoot> roots,
                                      const BatchEvaluator& evaluate) {
  const std::size_t size = roots.size();
  if (size > kMostRoots) refuse("a search takes up to {} games, not {}", kMostRoots, size);
  std::vector<tree::RootSearch*> started;
  for (std::size_t index = 0; index < size; ++index) {
    if (index == searches_.size())
      searches_.push_back(std::make_unique<tree::RootSearch>(*layout_, options_));
    started.emplace_back(searches_[index].get())->start(roots[index]);
  }
  return finish(started, evaluate);
}

BatchSearchResult BatchSearch::finish(std::span<tree::RootSearch* const> searches,
                                      const BatchEvaluator& evaluate) const {
  const std::size_t size = searches.size();
  const std::size_t actions = layout_->actions();
  const std::size_t seats = game_->seats();
  std::vector<tree::RootSearch*> paused(searches.begin(), searches.end());
  std::erase_if(paused, [](const tree::RootSearch* one) { return !one->paused(); });
  while (!paused.empty()) {
    const std::size_t rows = paused.size();
    Leaves leaves{.size = rows,
                  .observations = std::vector<float>(rows * layout_->observation_size()),
                  .masks = std::vector<std::uint8_t>(rows * actions)};
    for (std::size_t row = 0; row < rows; ++row) paused[row]->write_leaf(row, leaves);
    const Evaluations given = evaluate(std::move(leaves));
    if (given.logits.size() != rows * actions || given.values.size() != rows * seats) {
      refuse("evaluate: {} leaves need {} logits and {} values, not {} and {}", rows,
             rows * actions, rows * seats, given.logits.size(), given.values.size());
    }
    for (std::size_t row = 0; row < rows; ++row) {
      paused[row]->resume(given, row);
      if (!paused[row]->paused()) paused[row] = nullptr;
    }
    std::erase(paused, nullptr);
  }
  BatchSearchResult result{.action = std::vector<Action>(size),
                           .policy = std::vector<float>(size * actions),
                           .value = std::vector<float>(size * seats),
                           .visits = std::vector<std::int32_t>(size * actions)};
  for (std::size_t row = 0; row < size; ++row) searches[row]->write_result(row, result);
  return result;
}

}  // namespace tablier
