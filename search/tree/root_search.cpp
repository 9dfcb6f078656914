#include "search/tree/root_search.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "engine/support/error.hpp"
#include "search/tree/gumbel.hpp"
#include "search/tree/report.hpp"

namespace tablier::tree {
namespace {

Selection selection_for(const Game& game, SearchKind kind) {
  Selection selection = GumbelOptions().selection(game);
  if (kind == SearchKind::Puct) selection.rule = Rule::Puct;
  return selection;
}

/// One row of what the evaluator gave, checked, and with its values by seat.
ActionTree::Answer answer_in(const Evaluations& given, std::size_t row, const ActionTree& asker,
                             const GameLayout& layout) {
  constexpr float kRounding = 1e-3F;
  const int seats = layout.game().seats();
  const auto logits = std::span(given.logits).subspan(row * layout.actions(), layout.actions());
  for (const Action action : asker.leaf_actions()) {
    if (logits[action] < std::numeric_limits<float>::infinity()) continue;
    refuse("evaluate: row {}: the logit of the legal action {} is {}", row, action, logits[action]);
  }
  Values values{};
  for (int place = 0; place < seats; ++place) {
    const float value = given.values[(row * seats) + place];
    if (std::isnan(value) || value < -kRounding || value > 1 + kRounding) {
      refuse("evaluate: row {}: a value must be from 0 to 1, not {}", row, value);
    }
    values[(asker.leaf().actor() + place) % seats] = std::clamp(value, 0.0F, 1.0F);
  }
  return {logits, values};
}

}  // namespace

RootSearch::RootSearch(const GameLayout& layout, const BatchSearchOptions& options)
    : layout_(layout),
      options_(options),
      gumbel_(options.kind == SearchKind::Gumbel),
      tree_(layout, selection_for(layout.game(), options.kind),
            std::min(1 + (options.simulations / 64), GumbelOptions().megabytes)),
      halving_(tree_) {}

void RootSearch::start(const SearchRoot& root) {
  if (root.state.actor() < 0) refuse("a search must start where a seat acts");
  tree_.pause_at_root(layout_.game().view(root.state, root.state.actor()), root.history, root.path);
  rng_ = Rng(root.seed);
  at_root_ = paused_ = true;
}

void RootSearch::advance(std::span<const Move> moves, const SearchRoot& root) {
  if (!tree_.keep_subtree(moves, root.state, root.history, root.path)) {
    start(root);
    return;
  }
  rng_ = Rng(root.seed);
  plan();
  run();
}

void RootSearch::write_leaf(std::size_t row, Leaves& out) const {
  const std::size_t width = layout_.observation_size();
  layout_.observe(tree_.leaf(), tree_.leaf().actor(), tree_.leaf_path(),
                  std::span(out.observations).subspan(row * width, width));
  for (const Action action : tree_.leaf_actions()) {
    out.masks[(row * layout_.actions()) + action] = 1;
  }
}

void RootSearch::resume(const Evaluations& given, std::size_t row) {
  const ActionTree::Answer answer = answer_in(given, row, tree_, layout_);
  if (std::exchange(at_root_, false)) {
    tree_.expand_root(answer);
    plan();
  } else if (!record(tree_.resume(answer, rng_))) {
    return;
  }
  run();
}

void RootSearch::run() {
  Budget unlimited({}, nullptr);
  for (;;) {
    Edge* first = gumbel_ ? halving_.next(unlimited) : nullptr;
    paused_ = !tree_.root().proven && done_ < options_.simulations;
    if (!paused_ || !record(tree_.begin(first, rng_))) return;
  }
}

void RootSearch::write_result(std::size_t row, BatchSearchResult& out) const {
  const Node& root = tree_.root();
  const int chosen = gumbel_ ? halving_.winner() : most_trusted(tree_, root);
  std::vector<float> policy(root.size);
  const Values values = gumbel_ ? halving_.conclude(policy) : conclude_puct(chosen, policy);
  out.action[row] = static_cast<Action>(root.edges()[chosen].move.bits);
  for (int i = 0; i < root.size; ++i) {
    const std::size_t cell = (row * layout_.actions()) + root.edges()[i].move.bits;
    out.policy[cell] = policy[i];
    out.visits[cell] = root.edges()[i].visits;
  }
  const int seats = layout_.game().seats();
  for (int place = 0; place < seats; ++place) {
    out.value[(row * seats) + place] = values[(root.actor() + place) % seats];
  }
}

void RootSearch::plan() {
  done_ = 0;
  sums_ = {};
  // Ties go to the first edge.
  std::span<Edge> edges = tree_.root().edges();
  rng_.shuffle(edges);
  if (gumbel_) {
    halving_.start(options_.noise, rng_);
    halving_.plan(options_.simulations, options_.considered);
  } else if (options_.noise > 0) {
    add_noise(tree_.root(), options_.noise, rng_);
  }
}

bool RootSearch::record(const std::optional<Values>& values) {
  if (!values) return false;
  if (gumbel_) halving_.record(*values);
  for (Seat seat = 0; seat < kMaxSeats; ++seat) sums_[seat] += (*values)[seat];
  ++done_;
  return true;
}

Values RootSearch::conclude_puct(int chosen, std::span<float> policy) const {
  const Node& root = tree_.root();
  const bool tried = root.edges()[chosen].visits > 0;
  for (int i = 0; i < root.size; ++i) {
    policy[i] = tried ? static_cast<float>(root.edges()[i].visits) : root.edges()[i].prior;
  }
  apply_proofs(root, policy);
  if (root.proven || done_ == 0) return root.values;
  Values values = sums_;
  for (float& value : values) value /= static_cast<float>(done_);
  return values;
}

}  // namespace tablier::tree
