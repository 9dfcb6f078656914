#pragma once

#include <array>

#include "arena/ratings/result_table.hpp"
#include "engine/support/bits.hpp"

namespace tablier {

/// The sides of a game: its teams, or each seat alone.
struct Sides {
  explicit Sides(const TableShape& shape) {
    for (Seat seat = 0; seat < shape.seats; ++seat) {
      int side = 0;
      while (side < size && shape.teams[lowest(seats[side])] != shape.teams[seat]) ++side;
      if (side == size) ++size;
      seats[side] |= bit(seat);
    }
  }

  int size = 0;
  std::array<Bits, kMaxSeats> seats{};
};

/// One step of a Plackett-Luce ranking: the best of the `field` of sides was one of `chosen`, each
/// as much as the others.
struct Stage {
  Bits field;
  Bits chosen;
  double weight;
};

/// Visits the stages of a result. A tie counts as every order that it could stand for, in equal
/// shares, so a draw of two sides is half a win for each. Sides that share the last place behind
/// another were never ranked, and give no stage.
template <class Visit>
void for_each_stage(const Result& result, const Sides& sides, const Visit& visit) {
  const Bits all = first_bits(sides.size);
  for (Bits field = all; count(field) > 1;) {
    Bits tied = 0;
    int best = 256;
    for (const int side : Each(field)) {
      const int place = result.place[lowest(sides.seats[side])];
      if (place < best) tied = 0;
      if (place <= best) tied |= bit(side);
      best = place < best ? place : best;
    }
    if (tied == field && field != all) return;
    for (Bits rest = tied; rest != 0; rest = (rest - 1) & tied) {
      double weight = 1;  // the share of orders in which just `rest` have yet to be ranked
      for (int i = 0; i < count(tied & ~rest); ++i) weight *= (i + 1.0) / (count(tied) - i);
      const Bits left = (field & ~tied) | rest;
      if (count(left) > 1) visit(Stage{left, rest, weight});
    }
    field &= ~tied;
  }
}

}  // namespace tablier
