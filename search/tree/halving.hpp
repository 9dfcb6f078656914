#pragma once

#include <vector>

#include "search/tree/tree.hpp"

namespace tablier::tree {

/// The root of a Gumbel search. It samples moves without replacement, shares the simulations among
/// them, and drops the worse half again and again.
class Halving {
 public:
  explicit Halving(Tree& tree);

  /// Begins at the tree's root. A `noise` of 1 samples the policy; 0 takes its likeliest moves.
  void start(float noise, Rng& rng);

  /// Plays a knock-out among `considered` moves. It ends early if the root is proven, or if
  /// `budget`, which counts from `start`, is spent.
  void run(std::int64_t simulations, int considered, Budget& budget, Rng& rng);

  /// The index of the root's best edge so far.
  int winner() const;
  std::int64_t simulations() const { return simulations_; }

  /// Each seat's mean over the simulations through an edge since `start`, which must have had one.
  Values mean_through(int edge) const;

 private:
  struct Entrant {
    int edge;
    float score;
  };
  struct Record {
    float noisy_logit;
    float simulations;
    Values sums;
  };

  /// Orders the entrants, best first.
  void rank();

  Tree& tree_;
  std::vector<Record> records_;
  std::vector<Entrant> entrants_;
  std::int64_t simulations_ = 0;
  int winner_ = -1;
};

}  // namespace tablier::tree
