#pragma once

#ifndef TABLIER_NO_OLD_NAMES
namespace tablier {
inline Move casual_move(const Game& game, const State& state, Rng& rng) {
  return plausible_move(game, state, rng);
}
}  // namespace tablier
#endif
