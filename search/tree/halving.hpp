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

  /// `run` in steps, for simulations that pause. After `plan`, `next` gives each edge to simulate,
  /// or null at the end, and `record` takes what that simulation was worth.
  void plan(std::int64_t simulations, int considered);
  Edge* next(Budget& budget);
  void record(const Values& values);

  /// The index of the root's best edge so far.
  int winner() const;
  std::int64_t simulations() const { return simulations_; }

  /// Each seat's mean over the simulations through an edge since `start`, which must have had one.
  Values mean_through(int edge) const;

  /// Writes the improved policy over the root's edges, and returns each seat's value under it.
  Values conclude(std::span<float> policy) const;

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
  /// In a phase the entrants take turns, until the worse half is dropped.
  struct Phase {
    bool first = true;
    std::int64_t before = 0;  ///< The simulations at its start.
    std::int64_t turns = 0;   ///< 0 between phases.
    std::int64_t turn = 0;
    std::size_t place = 0;  ///< Of the next entrant in this turn.
    bool any = false;       ///< Whether this turn has had a simulation.
  };

  /// Orders the entrants, best first.
  void rank();
  bool stopped(Budget& budget) const;
  void begin_phase();
  Edge* next_in_phase(Budget& budget);
  void end_phase();

  Tree& tree_;
  std::vector<Record> records_;
  std::vector<Entrant> entrants_;
  std::int64_t simulations_ = 0;
  int winner_ = -1;
  std::int64_t end_ = 0;
  int considered_ = 0;
  Phase phase_;
};

}  // namespace tablier::tree
