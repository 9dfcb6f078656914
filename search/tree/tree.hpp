#pragma once

#include <vector>

#include "search/evaluator.hpp"
#include "search/tree/arena.hpp"
#include "search/tree/selection.hpp"

namespace tablier::tree {

/// The tree of a Monte Carlo search, in any game, and the simulations that grow it. Once its memory
/// is full, simulations go on without adding to it. It allocates nothing after its first few.
///
/// Where cards are hidden, each move of the root is tried in the same sequence of sampled
/// determinizations, and each determinization has a subtree of its own.
class Tree {
 public:
  struct Options {
    Selection selection;
    Evaluator* evaluator = nullptr;  ///< Without one, leaves are judged by random playouts.
    int megabytes = 256;
  };

  Tree(const Game& game, const Options& options);

  /// Starts afresh at a state or view where a seat acts, the last in `history`.
  void plant(const State& state, const History& history, Rng& rng);

  /// The same, but keeps what it knows if `steps` lead there from the present root. Tidying up
  /// takes no longer than `budget` allows.
  void advance(std::span<const Move> steps, const State& state, const History& history, Rng& rng,
               Budget& budget);

  Node& root() const { return arena_[root_]; }
  /// Null if the edge leads out of the tree.
  const Node* child(const Edge& edge) const {
    return edge.child != 0 ? &arena_[edge.child] : nullptr;
  }
  const Selection& selection() const { return selection_; }
  std::size_t bytes_used() const { return arena_.bytes_used(); }

  /// Runs one simulation through the edge of the root that the selection rule picks.
  void simulate(Rng& rng);

  /// The same through a given edge of the root. Returns what it was worth.
  Values simulate(Edge& first, Rng& rng);

  /// Of two proven edges of a node, whether the first is worth more, wins sooner or loses later.
  bool better_proof(const Edge& one, const Edge& other) const;

 protected:
  static constexpr std::size_t kLongestPath = 1024;

  struct Step {
    Node* node;
    Edge* edge;  ///< Null for an outcome that the node has no room for.
    /// The proven edge that the seat prefers, if `edge` is only tried in case it is better.
    Edge* preferred = nullptr;
  };

  void set_start(const State& state, const History& history);
  /// The root, or 0 in a game whose trees are of no use at a later turn.
  Link reusable_root() const;
  /// 0 if `from` is, or if the step leads out of the tree.
  Link after_step(Link from, Move step) const;
  Values simulate(const Step& first, Rng& rng);
  Values descend(Edge* edge, State& state, Rng& rng);
  Edge* enter_determinization(Edge& first, State& state, Rng& rng);
  bool is_leaf(const State& state) const;
  Step choose(Node& node, const State& state, Rng& rng);
  Edge* sample_outcome(Node& node, const State& state, Rng& rng);
  Values judge(State& state, Rng& rng);

  // These give 0 if the arena is full.
  Link expand(const State& state, Rng& rng);
  Link expand_chance(const State& state, Rng& rng);
  Link expand_moves(const State& state, Rng& rng);
  Link expand_shots(const State& state, Rng& rng);

  /// Returns what the simulation was worth at the root.
  Values back_up(Values values);
  void try_to_prove(Node& node) const;

  const Game& game_;
  Evaluator* evaluator_;
  Selection selection_;
  Arena arena_;
  Link root_ = 0;
  State start_{};
  History history_;
  std::vector<Step> path_;
  std::vector<State> determinizations_;
  Move unkept_outcome_{};
};

}  // namespace tablier::tree
