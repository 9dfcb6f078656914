#pragma once

#include "engine/actions/layout.hpp"
#include "engine/games/dice/hop.hpp"

namespace tablier::dice {

/// The layout of a game whose moves are `Hop`s. The throw says how far a piece goes, so an action
/// is the place that it leaves. A pass is the last action.
class HopLayout : public GameLayout {
 protected:
  using GameLayout::GameLayout;

 private:
  void spell(const State& state, Actions path, Continuations& out) const final {
    for (const Move move : legal_moves(state)) {
      out.add(path, move, {move == kPass ? actions() - 1 : Hop::from_move(move).from});
    }
  }
};

}  // namespace tablier::dice
