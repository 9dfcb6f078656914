#include "search/proof/burden.hpp"

#include <algorithm>
#include <cmath>

namespace tablier::proof {
namespace {

constexpr float kUnbearable = 1e9F;

}  // namespace

float Burden::of(const State& state, int offers) const {
  constexpr float kBadLead = -0.4F;
  if (const std::optional<bool> holds = space_.settled(state)) return *holds ? 0 : kUnbearable;
  MoveList moves;
  tools_.game.moves(state, moves);
  const bool own = state.actor() == seat_;
  if (must_capture(state, moves)) {
    float all = own ? kUnbearable : 0;
    for (const Move move : moves) {
      const float one = through(state, move, offers);
      all = own ? std::min(all, one) : all + one;
    }
    return all;
  }
  const float forcing = own && offers > 0 ? after_best_offer(state, moves, offers) : kUnbearable;
  if (forcing <= 1) return forcing;
  const float lead = tools_.evaluator.lead(state);
  return (own ? lead : -lead) > kBadLead ? 1 : kUnbearable;
}

float Burden::after(const State& state, Move move) const {
  constexpr float kMost = 3;
  return std::min(kMost, through(state, move, 1));
}

float Burden::through(const State& state, Move move, int offers) const {
  constexpr float kLeftByCapture = 0.3F;
  return std::pow(kLeftByCapture, static_cast<float>(tools_.game.gain(state, move))) *
         of(tools_.game.after(state, move), offers);
}

float Burden::after_best_offer(const State& state, const MoveList& moves, int offers) const {
  float least = kUnbearable;
  MoveList replies;
  for (const Move move : moves) {
    const State next = tools_.game.after(state, move);
    if (!next.over()) {
      tools_.game.moves(next, replies);
      if (!must_capture(next, replies)) continue;
    }
    least = std::min(least, of(next, offers - 1));
    if (least == 0) break;
  }
  return least;
}

bool Burden::must_capture(const State& state, const MoveList& moves) const {
  return std::ranges::all_of(moves, [&](Move move) { return tools_.game.gain(state, move) > 0; });
}

}  // namespace tablier::proof
