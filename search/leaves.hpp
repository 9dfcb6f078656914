#pragma once

#include <span>

#include "search/evaluator.hpp"

// What every searcher must agree on where it stops looking ahead.

namespace tablier {

/// Whether an evaluator's values mean anything at an unfinished state. Dice games are judged
/// before a throw, and puck games once the pucks rest.
inline bool can_be_judged(const Game& game, const State& state) {
  if (game.info().kind == Kind::Dice) return state.actor() == kChance;
  return game.info().kind != Kind::Pucks || state.actor() != kChance;
}

/// The worth of the state that a move has just led to, before any throw, draw or reveal. A shot
/// lands as aimed, and decisions that come before the next throw, such as a cube's, are played out.
Values values_after_move(const Game& game, Evaluator& evaluator, const State& state);

/// The same for each of some moves, which the evaluator judges several at a time. `history`, if
/// there is one, ends with `state`, and ends the game at a repetition.
void values_after_moves(const Game& game, Evaluator& evaluator, const State& state,
                        std::span<const Move> moves, History* history, std::span<Values> out);

/// Keeps the `most` moves that the policy likes best, in their order; 0 keeps all. A policy scores
/// a move in a fraction of the time that its value takes.
void keep_shortlist(Evaluator& evaluator, const State& state, MoveList& moves, int most);
/// The same, less those whose logit is more than `gap` behind the best; 0 drops none.
void keep_shortlist(Evaluator& evaluator, const State& state, MoveList& moves, int most, float gap);

/// The value of an unfinished determinization to `seat`, which is searching a hidden game. A
/// network sees only the mover's hand, so on another's turn it would miss what `seat` holds. The
/// other seats therefore play by the network's policy until it is the turn of `seat`.
Values values_for(const Game& game, Evaluator& evaluator, State state, Seat seat, Rng& rng);

/// Turns logits into probabilities, in place. None is zero, and any that make no sense give a
/// uniform policy.
void softmax(std::span<float> logits);

/// Draws a place in `policy` by its probabilities.
int sample_index(std::span<const float> policy, Rng& rng);

/// Makes `out` the end of `history`: as much as could matter for repetitions after `state`.
void copy_recent(const History& history, const State& state, History& out);

}  // namespace tablier
