#pragma once

#include "engine/actions/planes.hpp"
#include "engine/games/hidden/cards.hpp"

namespace tablier::hidden {

/// A plane whose first cells are the ranks, with a quarter for each card.
inline void draw_cards(Cards cards, PlaneWriter& out) {
  const Plane plane = out.plane();
  for (const int rank : Each(cards.ranks())) plane.set(rank, cards[rank], 4);
}

}  // namespace tablier::hidden
