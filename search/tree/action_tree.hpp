#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/actions/layout.hpp"
#include "search/tree/tree.hpp"

namespace tablier::tree {

/// A tree whose edges are a layout's actions, and whose simulations pause at each leaf until the
/// caller has evaluated it. A leaf is a state where a seat has a choice, and the actions so far.
class ActionTree : public Tree {
 public:
  /// What a network says of a leaf.
  struct Answer {
    std::span<const float> logits;  ///< One for each action of the layout.
    Values values;
  };

  ActionTree(const GameLayout& layout, const Selection& selection, int megabytes);

  /// Starts afresh, with the root as the leaf. `expand_root` must follow.
  void pause_at_root(const State& view, const History& history, const ActionPath& begun);
  void expand_root(const Answer& answer);

  /// Makes a root of the node that `moves` and then `begun` lead to, and frees the rest. Returns
  /// false, and changes nothing, if there is no such node or the game has secrets.
  bool keep_subtree(std::span<const Move> moves, const State& view, const History& history,
                    const ActionPath& begun);

  /// Begins a simulation through an edge of the root, or else the one that the rule picks.
  /// Returns what it was worth, or nothing if it has paused.
  std::optional<Values> begin(Edge* first, Rng& rng);
  std::optional<Values> resume(const Answer& answer, Rng& rng);

  /// The leaf. In a hidden game it lies in a determinization.
  const State& leaf() const { return state_; }
  const ActionPath& leaf_path() const { return actions_; }
  const std::vector<Action>& leaf_actions() const { return legal_; }

 private:
  void set_root(const State& view, const History& history, const ActionPath& begun);
  /// Of the ways to finish `move`, the node after the most visited; 0 if none is in the tree.
  Link after_move(Link from, const State& state, const ActionPath& begun, Move move) const;

  std::optional<Values> walk(Rng& rng);
  std::optional<Values> walk_outside(Rng& rng);
  Values finish(const Values& values);
  void play(Move step);
  void list_actions();
  /// With `legal_` and `priors_` as its edges; 0 if the arena is full.
  Link add_node();
  Link add_node(const Answer& answer);
  void read_priors(const Answer& answer);

  const GameLayout& layout_;
  ActionPath begun_;
  std::size_t known_ = 0;  ///< The length of the history at the root.

  // Where the simulation stands.
  State state_{};
  ActionPath actions_;
  Edge* edge_ = nullptr;  ///< The one that led here; null outside the tree.
  int answers_ = 0;
  std::vector<Action> legal_;
  std::vector<float> priors_;
};

}  // namespace tablier::tree
