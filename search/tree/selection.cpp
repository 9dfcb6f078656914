#include "search/tree/selection.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace tablier::tree {
namespace {

template <class Score>
int best_edge(const Node& node, const Score& score) {
  int best = 0;
  float best_score = -2;
  const std::span<const Edge> edges = node.edges();
  for (int i = 0; i < node.size; ++i) {
    const float edge_score = edges[i].lost() ? -2 : score(edges[i], i);
    best = edge_score > best_score ? i : best;
    best_score = std::max(best_score, edge_score);
  }
  return best;
}

int select_uct(const Node& node, float exploration) {
  // Edges are tried in order, so the last tells whether any is left.
  if (node.edges().back().visits == 0) {
    return static_cast<int>(
        std::ranges::find_if(node.edges(), [](const Edge& edge) { return edge.visits == 0; }) -
        node.edges().begin());
  }
  const float reach = exploration * exploration * std::log(static_cast<float>(node.visits + 1));
  return best_edge(node, [reach](const Edge& edge, int) {
    return edge.mean + std::sqrt(reach / static_cast<float>(edge.visits));
  });
}

int select_puct(const Node& node, float exploration) {
  // An untried move is taken to be worse than those tried, the more so the likelier those were.
  constexpr float kDoubt = 0.15F;
  float tried = 0;
  for (const Edge& edge : node.edges()) tried += edge.visits > 0 ? edge.prior : 0;
  const float untried = node.mean - (kDoubt * exploration * std::sqrt(tried));
  const float reach = exploration * std::sqrt(static_cast<float>(std::max(node.visits, 1)));
  return best_edge(node, [=](const Edge& edge, int) {
    const float value = edge.visits > 0 ? edge.mean : std::max(untried, 0.0F);
    return value + (reach * edge.prior / static_cast<float>(edge.visits + 1));
  });
}

/// Makes the visits follow the improved policy.
int select_gumbel(const Node& node, const Selection& selection) {
  if (node.visits <= 1) return best_edge(node, [](const Edge& edge, int) { return edge.prior; });
  std::array<float, MoveList::kCapacity> policy;
  const CompletedValues completed(node, selection);
  completed.improve(policy);
  const float share = 1 / static_cast<float>(completed.visits() + 1);
  return best_edge(node, [&](const Edge& edge, int index) {
    return policy[index] - (static_cast<float>(edge.visits) * share);
  });
}

}  // namespace

int select(const Node& node, const Selection& selection) {
  if (node.size == 1) return 0;
  if (selection.rule == Rule::Uct) return select_uct(node, selection.exploration);
  // Gumbel's rule is made for few visits. With many it would never doubt a first impression.
  constexpr int kMostGumbelVisits = 64;
  if (selection.rule == Rule::Gumbel && node.visits <= kMostGumbelVisits) {
    return select_gumbel(node, selection);
  }
  return select_puct(node, selection.exploration);
}

void add_noise(Node& node, float share, Rng& rng) {
  const std::span<Edge> edges = node.edges();
  std::vector<double> draws(edges.size());
  double sum = 0;
  for (double& draw : draws) sum += draw = -std::log(rng.uniform());
  for (std::size_t i = 0; i < edges.size(); ++i) {
    edges[i].prior = std::lerp(edges[i].prior, static_cast<float>(draws[i] / sum), share);
  }
}

int next_throw(const Node& node) {
  constexpr std::uint32_t kGoldenStep = 0x9e3779b9;
  const std::uint32_t turn =
      (std::uint32_t{node.phase} << 16) + (static_cast<std::uint32_t>(node.visits) * kGoldenStep);
  float rest = static_cast<float>(turn) * 0x1p-32F;
  int index = 0;
  for (; index + 1 < node.size; ++index) {
    rest -= node.edges()[index].prior;
    if (rest < 0) break;
  }
  return index;
}

CompletedValues::CompletedValues(const Node& node, const Selection& selection) : node_(node) {
  constexpr float kVisitOffset = 50;
  // Differences below this are mostly the evaluator's noise, and are not blown up any further.
  constexpr float kLeastSpread = 0.05F;
  const float own = node.values[node.actor()];
  float tried = 0;
  float weighted = 0;
  float worst = 1;
  int most_visits = 0;
  bool any_unvisited = false;
  for (const Edge& edge : node.edges()) {
    if (edge.visits == 0) {
      any_unvisited = true;
      continue;
    }
    visits_ += edge.visits;
    most_visits = std::max<int>(most_visits, edge.visits);
    tried += edge.prior;
    weighted += edge.prior * edge.mean;
    worst = std::min(worst, edge.mean);
    best_ = std::max(best_, edge.mean);
  }
  const auto visits = static_cast<float>(visits_);
  unvisited_ = visits_ == 0 ? own : (own + (visits * weighted / tried)) / (1 + visits);
  if (any_unvisited) {
    worst = std::min(worst, unvisited_);
    best_ = std::max(best_, unvisited_);
  }
  scale_ = (kVisitOffset + static_cast<float>(most_visits)) * selection.value_scale;
  if (selection.stretch) scale_ /= std::max(best_ - worst, kLeastSpread);
}

void CompletedValues::improve(std::span<float> policy) const {
  // With this floor and the one on priors, no weight is too small for a float.
  static constexpr float kLowestBonus = -45;
  const auto weight = [this](float value) {
    return std::exp(std::max((value - best_) * scale_, kLowestBonus));
  };
  const float unvisited = weight(std::min(unvisited_, best_));
  const std::span<const Edge> edges = node_.edges();
  float sum = 0;
  for (int i = 0; i < node_.size; ++i) {
    policy[i] = edges[i].prior * (edges[i].visits > 0 ? weight(edges[i].mean) : unvisited);
    sum += policy[i];
  }
  const float scale = 1 / sum;
  for (int i = 0; i < node_.size; ++i) policy[i] *= scale;
}

}  // namespace tablier::tree
