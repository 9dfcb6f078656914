#pragma once

#include <span>
#include <vector>

#include "agents/network/evaluator.hpp"
#include "engine/game.hpp"

namespace tablier {

/// One position of a self-play game, with what its target is made from:
///
///     target = estimate + carry × (the next step's target − followed)
///
/// `followed` is the estimate for the throw and the move that were actually played. If it equals
/// `estimate`, the target is a λ-return. Any difference between them is due to the dice or to
/// exploration, and subtracting `followed` keeps that difference out of the target.
struct Lookahead {
  State state;
  Seat seat = 0;        ///< Whose eyes see it.
  Forecast estimate{};  ///< What looking ahead expects of the position.
  Forecast followed{};  ///< What was expected of the position that the game went on to.
  float carry = 0;
  float extras_carry = 0;  ///< The same for the outputs beside the values.
  bool open = false;       ///< Whether both forecasts wait for the next step.
  bool usable = true;      ///< Whether it may become a sample.

  int first_move = 0;
  int moves = 0;  ///< 0 if it teaches no policy.
  int played = 0;
  float expected = 0;  ///< The seat's value before it moved, for the advantage.
};

/// The steps of one self-play game, from which its targets are worked out backwards.
class Trajectory {
 public:
  /// Where cards are hidden, each seat's steps follow each other, so that its targets rest on its
  /// own view alone.
  Trajectory(const Game& game, const Encoder& encoder);

  void clear();

  /// A step whose forecasts the caller fills in. It lasts until the next is added.
  Lookahead& add(const State& state, Seat seat, double carry);

  /// A step that looks ahead by waiting for the next one. `forecast` is of `state` itself.
  Lookahead& add_open(const State& state, Seat seat, double carry, const Forecast& forecast);

  /// Gives the last step a policy.
  void set_policy(std::span<const Move> moves, std::span<const float> policy, Move played);

  /// What a finished game's forecast should have been.
  Forecast outcome(const State& last) const;

  /// Turns each step's `estimate` into its target, `ending` being the target after the last.
  void settle(const Forecast& ending);

  const std::vector<Lookahead>& steps() const { return steps_; }
  std::span<const Move> moves(const Lookahead& step) const {
    return std::span(moves_).subspan(step.first_move, step.moves);
  }
  std::span<const float> policy(const Lookahead& step) const {
    return std::span(policy_).subspan(step.first_move, step.moves);
  }

 private:
  int chain(Seat seat) const { return game_.secrets() != nullptr ? seat : 0; }

  const Game& game_;
  const Encoder& encoder_;
  std::vector<Lookahead> steps_;
  std::array<int, kMaxSeats> last_in_chain_{};
  std::vector<Move> moves_;
  std::vector<float> policy_;
};

}  // namespace tablier
