#pragma once

#include <string>

#include "engine/paint/painter.hpp"
#include "engine/support/bits.hpp"

// What the painters of games with men on points share.

namespace tablier::paint {

/// A point of a square picture as `viewer` sees it, when seat 0 sits at the bottom.
constexpr Point seen_from(Seat viewer, Point point) {
  return viewer == 0 ? point : Point{1000, 1000} - point;
}

/// Puts a man on a spot that the picture already has.
inline Piece& put_man(Picture& picture, Seat seat, int spot, double size) {
  return picture.pieces.emplace_back(
      Piece{.seat = seat, .at = picture.spot(spot)->at, .size = size, .spot = spot});
}

/// Shows the jumps so far of a chain. Each part's code is the spot of the man that it takes.
inline void show_jumps(Picture& picture, Parts jumps) {
  for (const Part& jump : jumps) {
    for (Piece& piece : picture.pieces) {
      if (piece.spot == jump.code) piece.spent = true;
      if (piece.spot != jump.from || jump.from == kNoSpot) continue;
      piece.spot = jump.to;
      piece.at = picture.spot(jump.to)->at;
    }
  }
}

/// Letters along the bottom and numbers up the left, for a square grid whose `a1` is at `corner`.
inline void label_grid(Picture& picture, Seat viewer, int size, Point corner, double step) {
  for (int i = 0; i < size; ++i) {
    const Point along = seen_from(viewer, {corner.x + (i * step), corner.y - (i * step)});
    picture.labels.push_back(
        {std::string(1, static_cast<char>('a' + i)), {along.x, 979}, 25, "chalk"});
    picture.labels.push_back({std::to_string(i + 1), {21, along.y}, 25, "chalk"});
  }
}

/// The frame's width on a board that `label_grid` labels.
inline constexpr double kLabelledFrame = 42;

}  // namespace tablier::paint
