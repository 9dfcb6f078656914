#include "search/tree/action_tree.hpp"

#include <algorithm>

#include "search/leaves.hpp"

namespace tablier::tree {
namespace {

Move step_of(Action action) { return {static_cast<std::uint64_t>(action)}; }

}  // namespace

ActionTree::ActionTree(const GameLayout& layout, const Selection& selection, int megabytes)
    : Tree(layout.game(), {.selection = selection, .megabytes = megabytes}), layout_(layout) {}

void ActionTree::set_root(const State& view, const History& history, const ActionPath& begun) {
  set_start(view, history);
  known_ = history_.size();
  begun_ = begun;
}

void ActionTree::pause_at_root(const State& view, const History& history, const ActionPath& begun) {
  set_root(view, history, begun);
  arena_.clear();
  root_ = 0;
  state_ = view;
  actions_ = begun;
  list_actions();
}

void ActionTree::expand_root(const Answer& answer) { root_ = add_node(answer); }

bool ActionTree::keep_subtree(std::span<const Move> moves, const State& view,
                              const History& history, const ActionPath& begun) {
  Link link = reusable_root();
  State state = start_;
  ActionPath made = begun_;
  for (const Move move : moves) {
    if (link == 0) return false;
    link = after_move(link, state, made, move);
    game_.play(state, move, state);
    made.clear();
  }
  const auto [undone, rest] = std::ranges::mismatch(made, begun);
  if (undone != made.end()) return false;
  for (const Action action : Actions(rest, begun.end())) link = after_step(link, step_of(action));
  if (link == 0) return false;
  set_root(view, history, begun);
  Budget unlimited({}, nullptr);
  root_ = arena_.keep_only(link, unlimited);
  return true;
}

Link ActionTree::after_move(Link from, const State& state, const ActionPath& begun,
                            Move move) const {
  if (state.actor() == kChance) return after_step(from, move);
  Link best = 0;
  for (const Edge& edge : arena_[from].edges()) {
    if (edge.child == 0) continue;
    ActionPath path = begun;
    path.push(static_cast<Action>(edge.move.bits));
    const std::optional<Move> whole = layout_.follow(state, path).move;
    if (whole && *whole != move) continue;
    const Link end = whole ? edge.child : after_move(edge.child, state, path, move);
    if (end != 0 && (best == 0 || arena_[end].visits > arena_[best].visits)) best = end;
  }
  return best;
}

std::optional<Values> ActionTree::begin(Edge* first, Rng& rng) {
  path_.push_back(first != nullptr ? Step{&root(), first} : choose(root(), start_, rng));
  edge_ = path_.back().edge;
  const Move step = edge_->move;
  state_ = start_;
  actions_ = begun_;
  answers_ = 0;
  if (game_.secrets() != nullptr) edge_ = enter_determinization(*edge_, state_, rng);
  play(step);
  return walk(rng);
}

std::optional<Values> ActionTree::resume(const Answer& answer, Rng& rng) {
  if (edge_ != nullptr) edge_->child = add_node(answer);
  // Another seat's observation lacks the searcher's hand, so play goes on as in `values_for`.
  constexpr int kMostAnswers = 16;
  if (game_.secrets() == nullptr || state_.actor() == start_.actor() || ++answers_ > kMostAnswers) {
    return finish(answer.values);
  }
  if (edge_ != nullptr && edge_->child != 0) return walk(rng);
  read_priors(answer);
  play(step_of(legal_[sample_index(priors_, rng)]));
  return walk_outside(rng);
}

std::optional<Values> ActionTree::walk(Rng& rng) {
  while (edge_ != nullptr && path_.size() < kLongestPath) {
    if (edge_->child == 0 && state_.actor() < 0) {
      edge_->child = expand(state_, rng);
    } else if (edge_->child == 0) {
      list_actions();
      if (legal_.size() > 1) return std::nullopt;
      priors_.assign(1, 1);
      edge_->child = add_node();
    }
    if (edge_->child == 0) break;
    Node& node = arena_[edge_->child];
    if (node.proven) return finish(node.values);
    edge_ = path_.emplace_back(choose(node, state_, rng)).edge;
    play(edge_ != nullptr ? edge_->move : unkept_outcome_);
  }
  return walk_outside(rng);
}

/// Goes on to the next choice, and adds nothing to the tree.
std::optional<Values> ActionTree::walk_outside(Rng& rng) {
  edge_ = nullptr;
  while (!state_.over()) {
    if (state_.actor() == kChance) {
      play(game_.chance()->sample(state_, rng));
      continue;
    }
    list_actions();
    if (legal_.size() > 1) return std::nullopt;
    play(step_of(legal_.front()));
  }
  return finish(game_.payoff(state_));
}

Values ActionTree::finish(const Values& values) {
  history_.rewind(known_);
  return back_up(values);
}

/// A step is an action, or an outcome where chance acts.
void ActionTree::play(Move step) {
  std::optional<Move> move = step;
  if (state_.actor() != kChance) {
    actions_.push(static_cast<Action>(step.bits));
    move = layout_.follow(state_, actions_).move;
  }
  if (!move) return;
  actions_.clear();
  game_.play(state_, *move, state_);
  history_.push(state_);
}

void ActionTree::list_actions() {
  const Continuations ways = layout_.follow(state_, actions_);
  legal_.clear();
  for (int word = 0; word * 64 < layout_.actions(); ++word) {
    for (const int place : Each(ways.next[word])) legal_.push_back((word * 64) + place);
  }
}

void ActionTree::read_priors(const Answer& answer) {
  priors_.clear();
  for (const Action action : legal_) priors_.push_back(answer.logits[action]);
  softmax(priors_);
}

Link ActionTree::add_node() {
  const Link link = arena_.allocate(static_cast<int>(legal_.size()));
  if (link == 0) return 0;
  Node& node = arena_[link];
  node.acts = state_.acts;
  for (std::size_t i = 0; i < legal_.size(); ++i) node.add(step_of(legal_[i]), priors_[i]);
  return link;
}

Link ActionTree::add_node(const Answer& answer) {
  read_priors(answer);
  const Link link = add_node();
  if (link != 0) arena_[link].estimate(answer.values, state_.actor());
  return link;
}

}  // namespace tablier::tree
