#pragma once

#include "engine/story/narrator.hpp"

// The sentences that several games share.

namespace tablier::telling {

/// Says that the mover took pieces, if it took any.
inline void capture(Scene& scene, int taken) {
  if (taken == 0) return;
  scene.say("{side} took {taken, plural, one {a piece} other {# pieces}}.", {{"taken", taken}});
}

inline void no_move(Scene& scene) { scene.say("{side} could not move."); }

/// Why a side that has `pieces` left has lost on its turn.
inline Message stuck(const std::string& side, int pieces) {
  return {pieces == 0 ? "{side} has no pieces left." : "{side} cannot move.", {{"side", side}}};
}

inline Message no_capture_for(int plies) {
  return {"Each side made {moves} moves with no capture.", {{"moves", plies / 2}}};
}

inline Message blocked() { return Message("This piece is blocked: it has no free place to go."); }

inline Message must_take(int pieces) {
  return {
      "{pieces, plural, one {Another piece can capture, and must.} other {Another piece can take # "
      "pieces, and you must take the most.}}",
      {{"pieces", pieces}}};
}

}  // namespace tablier::telling
