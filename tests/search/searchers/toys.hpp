#pragma once

#include <string_view>

#include "engine/game.hpp"

// Small games whose values are known, or can be found by looking at every line.

namespace tablier::toys {

/// A random tree, `depth=` moves deep, grown from `seed=`. Who moves next is drawn among `seats=`,
/// so a seat often moves twice. With `payoffs=true` each seat's payoff at a leaf is a real number;
/// otherwise a leaf is won or drawn.
GamePtr thicket(std::string_view options);

/// The same with an uneven three-sided die after every move.
GamePtr dice_thicket(std::string_view options);

/// Take one to three from `pile=`; who takes the last wins. With `again=true`, taking exactly two
/// gives another turn.
GamePtr pile(std::string_view options);

/// Two seats walk round a ring of `size=` cells, by a step of up to `steps=`, and nobody ever wins.
/// Positions repeat, and `repetition=false` keeps that from ending the game.
GamePtr ring(std::string_view options);

/// Four seats in two teams, and seat 1 holds a card, 0 or 1. Seat 0 takes a sure 0.7 (move 0), or
/// takes a risk (move 1), which is won by naming the card. What happens in between is `plot=`:
/// - `guess`: nothing, and seat 0 names it;
/// - `partner`: it is shown to all, and seat 2 names it;
/// - `opponent`: it is shown to all, and seat 3 names it for seat 0;
/// - `face-down`: seat 1 lays it face down, and seat 0 names it.
GamePtr riddle(std::string_view options);

/// Each seat's value with best play, looking `depth` moves ahead and then trusting the hand-written
/// evaluation.
Values exhaustive(const Game& game, const State& state, int depth = 1000);

}  // namespace tablier::toys
