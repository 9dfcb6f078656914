#pragma once

#include <cstdint>
#include <span>

#include "engine/support/random.hpp"
#include "search/tree/arena.hpp"

// The rules by which a simulation picks its way down. None picks a proven loss unless every move is
// one.

namespace tablier::tree {

enum class Rule : std::uint8_t { Uct, Puct, Gumbel };

/// A rule with its constants.
struct Selection {
  Rule rule = Rule::Uct;
  float exploration = 1;     ///< Of UCT and PUCT.
  float value_scale = 0.1F;  ///< Of Gumbel search: how far values outweigh priors.
  bool stretch = true;       ///< Whether Gumbel search stretches a node's values to 0..1.
};

/// PUCT's usual weight. Under chance, one move's value is nearer the next one's.
constexpr float usual_exploration(Kind kind) { return kind == Kind::Deterministic ? 0.8F : 0.3F; }

/// The index of the edge to follow from a node where a seat acts.
int select(const Node& node, const Selection& selection);

/// Makes `share` of a node's priors a policy that is drawn uniformly from all policies.
void add_noise(Node& node, float share, Rng& rng);

/// The index of the next outcome at a node of dice. Each has its own probability, but they come in
/// an even sequence, which settles on the mean sooner than independent throws.
int next_throw(const Node& node);

/// Gumbel search's opinion of a node's moves, the unvisited ones included (Danihelka and others,
/// "Policy improvement by planning with Gumbel", 2022).
class CompletedValues {
 public:
  CompletedValues(const Node& node, const Selection& selection);

  float value(const Edge& edge) const { return edge.visits > 0 ? edge.mean : unvisited_; }

  /// What the search adds to a move's logit; at most 0.
  float bonus(const Edge& edge) const { return (value(edge) - best_) * scale_; }

  /// Writes the improved policy, one probability for each edge.
  void improve(std::span<float> policy) const;

  std::int64_t visits() const { return visits_; }

 private:
  const Node& node_;
  std::int64_t visits_ = 0;
  float unvisited_ = 0;
  float best_ = 0;
  float scale_ = 0;
};

}  // namespace tablier::tree
