// The way up: means, and proofs.

#include <algorithm>
#include <limits>

#include "search/tree/tree.hpp"

namespace tablier::tree {
namespace {

constexpr int kFarthest = std::numeric_limits<std::uint16_t>::max();

/// The mean of `visits` values, given that of all but the last. Past a million it favours recent
/// ones, as a float could not hold smaller steps.
float mean_with(float mean, float value, int visits) {
  constexpr int kLongestMemory = 1 << 20;
  return mean + ((value - mean) / static_cast<float>(std::min(visits, kLongestMemory)));
}

}  // namespace

Values Tree::back_up(Values values) {
  bool proving = true;
  for (; !path_.empty(); path_.pop_back()) {
    const Step& step = path_.back();
    Node& node = *step.node;
    Edge* edge = step.edge;
    const Seat seat = std::max(node.actor(), 0);
    proving = proving && edge != nullptr && edge->child != 0 && arena_[edge->child].proven;
    if (edge != nullptr) {
      edge->visits = std::min(edge->visits + 1, kMostVisits);
      if (proving) {
        edge->proven = 1;
        edge->mean = values[seat];
        try_to_prove(node);
      } else if (edge->proven == 0) {
        edge->mean = mean_with(edge->mean, values[seat], edge->visits);
      }
    }
    if (node.proven) {
      values = node.values;
    } else if (step.preferred != nullptr) {
      step.preferred->visits = std::min(step.preferred->visits + 1, kMostVisits);
      values = arena_[step.preferred->child].values;
    } else if (node.visits == 0) {
      node.values = values;
    }
    node.visits = std::min(node.visits + 1, kMostVisits);
    node.mean = mean_with(node.mean, values[seat], node.visits);
  }
  return values;
}

bool Tree::better_proof(const Edge& one, const Edge& other) const {
  if (one.mean != other.mean) return one.mean > other.mean;
  const auto distance = [this](const Edge& edge) {
    return edge.child != 0 && arena_[edge.child].proven ? arena_[edge.child].distance : kFarthest;
  };
  return one.mean > 0.5F ? distance(one) < distance(other) : distance(one) > distance(other);
}

void Tree::try_to_prove(Node& node) const {
  const auto settled = [this](const Edge& edge) {
    return edge.proven != 0 && edge.child != 0 && arena_[edge.child].proven;
  };
  Values values{};
  int distance = 0;
  if (node.branching == Branching::Dice) {
    if (!std::ranges::all_of(node.edges(), settled)) return;
    // Divided by the same sum, a value that every throw agrees on stays exact.
    float total = 0;
    for (const Edge& edge : node.edges()) {
      const Node& child = arena_[edge.child];
      for (Seat seat = 0; seat < kMaxSeats; ++seat) values[seat] += edge.prior * child.values[seat];
      total += edge.prior;
      distance = std::max<int>(distance, child.distance);
    }
    for (float& value : values) value /= total;
  } else if (node.branching == Branching::Moves) {
    const Edge* best = nullptr;
    bool all = true;
    for (const Edge& edge : node.edges()) {
      all = all && edge.proven != 0;
      if (edge.proven != 0 && (best == nullptr || better_proof(edge, *best))) best = &edge;
    }
    if (best == nullptr || !(all || best->won()) || !settled(*best)) return;
    values = arena_[best->child].values;
    distance = arena_[best->child].distance;
  } else {
    return;
  }
  node.proven = true;
  node.values = values;
  node.distance = static_cast<std::uint16_t>(std::min(distance + 1, kFarthest));
}

}  // namespace tablier::tree
