#pragma once

#include <memory>
#include <span>

#include "engine/game.hpp"

namespace tablier {

/// An opinion of unfinished states, hand-written or learned. It may keep sums from call to call,
/// so each thread needs its own; its answers never depend on what it was asked before.
class Evaluator {
 public:
  virtual ~Evaluator() = default;

  /// What each seat expects, whoever acts. A network looks through the mover's eyes.
  virtual Values values(const State& state) = 0;

  /// The same for several states. A network answers sooner if they are alike, as siblings are.
  virtual void values_of(std::span<const State> states, std::span<Values> out) {
    for (std::size_t i = 0; i < states.size(); ++i) out[i] = values(states[i]);
  }

  /// `values` where a seat acts, and one unnormalised log-probability for each of its `moves`.
  virtual Values values_and_policy(const State& state, std::span<const Move> moves,
                                   std::span<float> logits) = 0;

  /// The log-probabilities alone, which a deep network gives far sooner than a value.
  virtual void policy(const State& state, std::span<const Move> moves, std::span<float> logits) {
    values_and_policy(state, moves, logits);
  }

  /// With two seats, the value of the one that acts as log-odds, which keep their resolution
  /// when a game is as good as won.
  virtual float lead(const State& state) = 0;

  /// Whether its values take in every hand of a hidden game, and not just the mover's.
  virtual bool sees_every_hand() const { return false; }

  /// Whether a table has its answer for this state, so that no search could better it.
  virtual bool knows(const State& /*state*/) { return false; }

  /// Another of the same, for another thread.
  virtual std::unique_ptr<Evaluator> clone() const = 0;
};

/// The game's hand-written evaluation. Its policy leans towards captures.
std::unique_ptr<Evaluator> hand_written_evaluator(const Game& game);

/// The payoff of a finished state, or else the evaluator's opinion.
inline Values values_or_payoff(const Game& game, Evaluator& evaluator, const State& state) {
  return state.over() ? game.payoff(state) : evaluator.values(state);
}

}  // namespace tablier
