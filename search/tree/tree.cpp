// The way down: from the root to a leaf.

#include "search/tree/tree.hpp"

#include <algorithm>

#include "search/leaves.hpp"

namespace tablier::tree {
namespace {

constexpr int kDeterminizations = 128;

Edge* find_edge(Node& node, Move move) {
  const auto found = std::ranges::find(node.edges(), move, &Edge::move);
  return found == node.edges().end() ? nullptr : &*found;
}

}  // namespace

Tree::Tree(const Game& game, const Options& options)
    : game_(game),
      evaluator_(options.evaluator),
      selection_(options.selection),
      arena_(usable_bytes(options.megabytes)) {
  path_.reserve(kLongestPath + 1);
  if (game.secrets() != nullptr) determinizations_.reserve(kDeterminizations);
}

void Tree::set_start(const State& state, const History& history) {
  start_ = state;
  copy_recent(history, state, history_);
  determinizations_.clear();
  path_.clear();
}

void Tree::plant(const State& state, const History& history, Rng& rng) {
  set_start(state, history);
  arena_.clear();
  root_ = expand(state, rng);
}

Link Tree::reusable_root() const {
  return game_.secrets() == nullptr && game_.shots() == nullptr ? root_ : 0;
}

Link Tree::after_step(Link from, Move step) const {
  const Edge* edge = from != 0 ? find_edge(arena_[from], step) : nullptr;
  return edge != nullptr ? edge->child : 0;
}

void Tree::advance(std::span<const Move> steps, const State& state, const History& history,
                   Rng& rng, Budget& budget) {
  Link link = reusable_root();
  for (const Move step : steps) link = after_step(link, step);
  if (link == 0) {
    plant(state, history, rng);
    return;
  }
  set_start(state, history);
  if (link != root_) root_ = arena_.keep_only(link, budget);
}

void Tree::simulate(Rng& rng) { simulate(choose(root(), start_, rng), rng); }

Values Tree::simulate(Edge& first, Rng& rng) { return simulate(Step{&root(), &first}, rng); }

Values Tree::simulate(const Step& first, Rng& rng) {
  const std::size_t known = history_.size();
  path_.push_back(first);
  State state;
  Edge* edge = first.edge;
  if (game_.secrets() != nullptr) {
    edge = enter_determinization(*edge, state, rng);
    game_.play(state, first.edge->move, state);
  } else {
    game_.play(start_, edge->move, state);
  }
  const Values values = descend(edge, state, rng);
  history_.rewind(known);
  return back_up(values);
}

/// Makes `state` the next determinization for a move of the root, and returns its edge.
Edge* Tree::enter_determinization(Edge& first, State& state, Rng& rng) {
  const int determinization = first.visits % kDeterminizations;
  if (determinization == std::ssize(determinizations_))
    determinizations_.push_back(game_.secrets()->sample_world(start_, rng));
  state = determinizations_[determinization];
  if (first.visits < kDeterminizations) return nullptr;
  if (first.child == 0) {
    first.child = arena_.allocate(kDeterminizations);
    if (first.child == 0) return nullptr;
    Node& fresh = arena_[first.child];
    fresh.acts = kChance;
    fresh.branching = Branching::Determinizations;
    for (int i = 0; i < kDeterminizations; ++i) fresh.add({}, 0).visits = 1;
  }
  Node& node = arena_[first.child];
  path_.push_back({&node, &node.edges()[determinization]});
  return path_.back().edge;
}

/// Goes on from `state`, which `edge` has just led to, until something says what it is worth.
Values Tree::descend(Edge* edge, State& state, Rng& rng) {
  for (;;) {
    if (edge == nullptr || edge->child == 0) {
      history_.push(state);
      if (edge == nullptr) return judge(state, rng);
      // Most leaves are never seen again, so a node waits for its second visit.
      const bool waits = edge->visits == 0 && is_leaf(state);
      if (!waits && path_.size() < kLongestPath) edge->child = expand(state, rng);
      if (edge->child == 0) return judge(state, rng);
    } else {
      history_.push_key(state.key);
    }
    Node& node = arena_[edge->child];
    if (node.proven) return node.values;
    edge = path_.emplace_back(choose(node, state, rng)).edge;
    game_.play(state, edge != nullptr ? edge->move : unkept_outcome_, state);
  }
}

/// Whether a new state can be judged as it stands. Without chance, a forced move is played first.
bool Tree::is_leaf(const State& state) const {
  if (state.over()) return false;
  if (evaluator_ == nullptr) return true;
  if (game_.chance() != nullptr) return can_be_judged(game_, state);
  return game_.count_moves(state) > 1;
}

Tree::Step Tree::choose(Node& node, const State& state, Rng& rng) {
  if (node.branching == Branching::Dice) return {&node, &node.edges()[next_throw(node)]};
  if (node.branching == Branching::Samples) return {&node, sample_outcome(node, state, rng)};
  // Progressive widening: the shots grow as the square root of the visits.
  constexpr int kWidening = 4;
  if (node.size < node.capacity && node.size * node.size / kWidening <= node.visits) {
    return {&node, &node.add(game_.shots()->propose(state, rng), 0)};
  }
  Edge& best = node.edges()[select(node, selection_)];
  if (best.proven == 0 || best.child == 0 || !arena_[best.child].proven) return {&node, &best};
  // Nothing is left to learn of a proven move, so the simulation looks for a better one.
  Edge& neglected = *std::ranges::max_element(node.edges(), {}, [](const Edge& edge) {
    return edge.proven != 0 ? -1 : edge.prior / static_cast<float>(edge.visits + 1);
  });
  return neglected.proven != 0 ? Step{&node, &best} : Step{&node, &neglected, &best};
}

Edge* Tree::sample_outcome(Node& node, const State& state, Rng& rng) {
  unkept_outcome_ = game_.chance()->sample(state, rng);
  if (Edge* known = find_edge(node, unkept_outcome_)) return known;
  return node.size < node.capacity ? &node.add(unkept_outcome_, 0) : nullptr;
}

Values Tree::judge(State& state, Rng& rng) {
  if (evaluator_ == nullptr) {
    game_.playout(state, history_, rng);
  } else if (game_.secrets() != nullptr) {
    return values_for(game_, *evaluator_, state, start_.actor(), rng);
  } else if (game_.shots() != nullptr && state.actor() == kChance) {
    game_.play(state, game_.chance()->sample(state, rng), state);
  }
  return state.over() ? game_.payoff(state) : evaluator_->values(state);
}

}  // namespace tablier::tree
