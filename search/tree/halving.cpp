#include "search/tree/halving.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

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
  Node& root = tree_.root();
  const std::int64_t end = simulations_ + simulations;
  const auto stopped = [&] {
    return root.proven || simulations_ >= end || (simulations_ > 0 && budget.spent(simulations_));
  };
  // It starts over if the last moves in the running all turn out to lose.
  while (!stopped()) {
    entrants_.clear();
    for (int i = 0; i < root.size; ++i) entrants_.push_back({.edge = i, .score = 0});
    rank();
    entrants_.resize(std::min<std::int64_t>({considered, root.size, end - simulations_}));
    for (bool first = true; !stopped(); first = false) {
      const auto size = std::ssize(entrants_);
      const std::int64_t phases = std::max<int>(1, std::bit_width(entrants_.size() - 1));
      const std::int64_t each = std::max<std::int64_t>(1, (end - simulations_) / (phases * size));
      const std::int64_t before = simulations_;
      std::int64_t turn = 0;
      for (bool any = true; turn < each && any && !stopped(); ++turn) {
        any = false;
        for (const Entrant& entrant : entrants_) {
          Edge& edge = root.edges()[entrant.edge];
          if ((edge.lost() && (!first || turn > 0)) || stopped()) continue;
          const Values values = tree_.simulate(edge, rng);
          Record& record = records_[entrant.edge];
          for (Seat seat = 0; seat < kMaxSeats; ++seat) record.sums[seat] += values[seat];
          ++record.simulations;
          ++simulations_;
          any = true;
        }
      }
      rank();
      // A first phase that was cut short says less than an earlier knock-out did.
      if (!first || turn == each || winner_ < 0) winner_ = entrants_.front().edge;
      if (simulations_ == before) break;
      entrants_.resize(std::min<std::int64_t>(size, std::max<std::int64_t>(2, (size + 1) / 2)));
    }
  }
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

}  // namespace tablier::tree
