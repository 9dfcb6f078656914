#include "search/tree/report.hpp"

#include <algorithm>
#include <tuple>

namespace tablier::tree {
namespace {

bool more_visited(const Edge& one, const Edge& other) {
  const auto standing = [](const Edge& edge) {
    return std::tuple(edge.won(), !edge.lost(), int{edge.visits}, edge.mean, edge.prior);
  };
  return standing(one) > standing(other);
}

/// It ends where the tree does, or where it would have to guess at cards or noise.
std::vector<Move> main_line(const Tree& tree, const Edge& first) {
  std::vector<Move> line{first.move};
  for (const Node* node = tree.child(first); node != nullptr && node->size > 0;) {
    if (node->branching == Branching::Determinizations || node->branching == Branching::Samples)
      break;
    const Edge& edge = node->actor() == kChance
                           ? *std::ranges::max_element(node->edges(), {},
                                                       [](const Edge& e) { return int{e.visits}; })
                           : node->edges()[most_trusted(tree, *node)];
    if (edge.visits == 0) break;
    line.push_back(edge.move);
    node = tree.child(edge);
  }
  return line;
}

}  // namespace

int most_trusted(const Tree& tree, const Node& node) {
  const Edge* open = nullptr;
  const Edge* proven = nullptr;
  for (const Edge& edge : node.edges()) {
    if (edge.proven != 0) {
      if (proven == nullptr || tree.better_proof(edge, *proven)) proven = &edge;
    } else if (open == nullptr || more_visited(edge, *open)) {
      open = &edge;
    }
  }
  const bool by_proof = open == nullptr || (proven != nullptr && !proven->lost() &&
                                            (proven->won() || proven->mean > open->mean));
  return static_cast<int>((by_proof ? proven : open) - node.edges().data());
}

void apply_proofs(const Node& node, std::span<float> policy) {
  float sum = 0;
  for (int i = 0; i < node.size; ++i) {
    const Edge& edge = node.edges()[i];
    const bool worse =
        node.proven ? edge.proven == 0 || edge.mean < node.values[node.actor()] : edge.lost();
    if (worse) policy[i] = 0;
    sum += policy[i];
  }
  for (float& share : policy) share /= sum;
}

Analysis report(const Tree& tree, int chosen, int lines) {
  const Node& root = tree.root();
  std::vector<const Edge*> order{&root.edges()[chosen]};
  if (lines > 1) {
    for (const Edge& edge : root.edges()) {
      if (&edge != order.front()) order.push_back(&edge);
    }
    std::stable_sort(order.begin() + 1, order.end(),
                     [](const Edge* one, const Edge* other) { return more_visited(*one, *other); });
    order.resize(std::min<std::size_t>(order.size(), lines));
  }
  Analysis analysis;
  for (const Edge* edge : order) {
    analysis.candidates.push_back({.move = edge->move,
                                   .value = edge->visits > 0 ? edge->mean : root.mean,
                                   .visits = edge->visits,
                                   .line = main_line(tree, *edge)});
  }
  analysis.depth = static_cast<int>(analysis.candidates.front().line.size());
  return analysis;
}

}  // namespace tablier::tree
