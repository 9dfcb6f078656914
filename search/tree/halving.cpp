#include "search/tree/halving.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "search/tree/report.hpp"

namespace tablier::tree {

Halving::Halving(Tree& tree) : tree_(tree) {
  records_.reserve(MoveList::kCapacity);
  entrants_.reserve(MoveList::kCapacity);
}

void Halving::start(float noise, Rng& rng) {
  records_.clear();
  for (const Edge& edge : tree_.root().edges()) {
    const float draw = noise > 0 ? noise * static_cast<float>(rng.gumbel()) : 0;
    records_.push_back({.noisy_logit = std::log(edge.prior) + draw, .simulations = 0, .sums = {}});
  }
  simulations_ = 0;
  winner_ = -1;
}

void Halving::rank() {
  constexpr float kHopeless = -1e30F;
  const CompletedValues completed(tree_.root(), tree_.selection());
  for (Entrant& entrant : entrants_) {
    const Edge& edge = tree_.root().edges()[entrant.edge];
    entrant.score =
        edge.lost() ? kHopeless : records_[entrant.edge].noisy_logit + completed.bonus(edge);
  }
  std::ranges::sort(entrants_, [](const Entrant& one, const Entrant& other) {
    return one.score != other.score ? one.score > other.score : one.edge < other.edge;
  });
}

void Halving::run(std::int64_t simulations, int considered, Budget& budget, Rng& rng) {
  plan(simulations, considered);
  while (Edge* edge = next(budget)) record(tree_.simulate(*edge, rng));
}

void Halving::plan(std::int64_t simulations, int considered) {
  end_ = simulations_ + simulations;
  considered_ = considered;
  entrants_.clear();
  phase_ = {};
}

Edge* Halving::next(Budget& budget) {
  while (phase_.turns > 0 || !stopped(budget)) {
    if (phase_.turns == 0) begin_phase();
    if (Edge* edge = next_in_phase(budget)) return edge;
    end_phase();
  }
  return nullptr;
}

void Halving::record(const Values& values) {
  Record& own = records_[entrants_[phase_.place - 1].edge];
  for (Seat seat = 0; seat < kMaxSeats; ++seat) own.sums[seat] += values[seat];
  ++own.simulations;
  ++simulations_;
}

bool Halving::stopped(Budget& budget) const {
  return tree_.root().proven || simulations_ >= end_ ||
         (simulations_ > 0 && budget.spent(simulations_));
}

void Halving::begin_phase() {
  const std::int64_t left = end_ - simulations_;
  phase_ = {.first = entrants_.empty(), .before = simulations_};
  if (phase_.first) {
    for (int i = 0; i < tree_.root().size; ++i) entrants_.push_back({.edge = i, .score = 0});
    rank();
    entrants_.resize(std::min<std::int64_t>({considered_, tree_.root().size, left}));
  }
  const std::int64_t phases = std::max<int>(1, std::bit_width(entrants_.size() - 1));
  phase_.turns = std::max<std::int64_t>(1, left / (phases * std::ssize(entrants_)));
}

Edge* Halving::next_in_phase(Budget& budget) {
  for (;; phase_.place = 0, phase_.any = false) {
    while (phase_.place < entrants_.size()) {
      Edge& edge = tree_.root().edges()[entrants_[phase_.place++].edge];
      if ((edge.lost() && (!phase_.first || phase_.turn > 0)) || stopped(budget)) continue;
      phase_.any = true;
      return &edge;
    }
    if (++phase_.turn == phase_.turns || !phase_.any || stopped(budget)) return nullptr;
  }
}

void Halving::end_phase() {
  rank();
  // A first phase that was cut short says less than an earlier knock-out did.
  if (!phase_.first || phase_.turn == phase_.turns || winner_ < 0) winner_ = entrants_.front().edge;
  const std::size_t size = entrants_.size();
  const std::size_t kept = std::min(size, std::max<std::size_t>(2, (size + 1) / 2));
  // It starts over if the last moves in the running all turn out to lose.
  entrants_.resize(simulations_ == phase_.before ? 0 : kept);
  phase_ = {};
}

int Halving::winner() const {
  const Node& root = tree_.root();
  const std::span<const Edge> edges = root.edges();
  if (!root.proven && winner_ >= 0 && !edges[winner_].lost()) return winner_;
  const auto better = [&](int one, int other) {
    if (!root.proven) {
      if (edges[one].lost() != edges[other].lost()) return edges[other].lost();
      return records_[one].noisy_logit > records_[other].noisy_logit;
    }
    if (edges[one].proven != edges[other].proven) return edges[one].proven != 0;
    return tree_.better_proof(edges[one], edges[other]);
  };
  int best = 0;
  for (int i = 1; i < root.size; ++i) best = better(i, best) ? i : best;
  return best;
}

Values Halving::mean_through(int edge) const {
  Values values = records_[edge].sums;
  for (float& value : values) value /= records_[edge].simulations;
  return values;
}

Values Halving::conclude(std::span<float> policy) const {
  const Node& root = tree_.root();
  CompletedValues(root, tree_.selection()).improve(policy);
  Values values{};
  float total = 0;
  for (int i = 0; i < root.size && !root.proven; ++i) {
    const Edge& edge = root.edges()[i];
    if (edge.visits == 0 || edge.lost()) continue;
    const Values mean = edge.proven != 0 ? tree_.child(edge)->values : mean_through(i);
    for (Seat seat = 0; seat < kMaxSeats; ++seat) values[seat] += policy[i] * mean[seat];
    total += policy[i];
  }
  apply_proofs(root, policy);
  if (total == 0) return root.values;
  for (float& value : values) value /= total;
  return values;
}

}  // namespace tablier::tree
