#pragma once

#include "engine/games/dames/board.hpp"

namespace tablier::dames {

/// The first jumps of the men of the side to move, on the whole board at once.
class Jumps {
 public:
  [[gnu::always_inline]] explicit Jumps(const Position& position)
      : men_(position.own & ~position.kings),
        starts_{jump_starts(position.enemy, position.empty(), -6),
                jump_starts(position.enemy, position.empty(), -5),
                jump_starts(position.enemy, position.empty(), 5),
                jump_starts(position.enemy, position.empty(), 6)} {}

  /// The men that can jump, in one of `kDirections` or in any.
  Squares jumpers(int way) const { return men_ & starts_[way]; }
  Squares jumpers() const { return men_ & (starts_[0] | starts_[1] | starts_[2] | starts_[3]); }

  /// The men that can jump twice. Most captures have none, and so need no search.
  [[gnu::always_inline]] Squares double_jumpers() const {
    const Squares long_way = starts_[0] | starts_[3];
    const Squares short_way = starts_[1] | starts_[2];
    return men_ & ((starts_[0] & shift(starts_[0] | short_way, 12)) |
                   (starts_[1] & shift(starts_[1] | long_way, 10)) |
                   (starts_[2] & shift(starts_[2] | long_way, -10)) |
                   (starts_[3] & shift(starts_[3] | short_way, -12)));
  }

 private:
  Squares men_;
  std::array<Squares, 4> starts_;
};

/// Those of `kings` that can capture.
Squares kings_with_prey(Squares kings, Squares prey, Squares empty);

/// The same, without a call while there is no king.
[[gnu::always_inline]] inline Squares capturing_kings(Squares kings, Squares prey, Squares empty) {
  if (kings == 0) [[likely]]
    return 0;
  return kings_with_prey(kings, prey, empty);
}

inline bool can_capture(Squares own, Squares prey, Squares kings) {
  const Squares empty = kAllSquares ^ own ^ prey;
  return (own & jump_starts(prey, empty)) != 0 || capturing_kings(own & kings, prey, empty) != 0;
}

/// Lists the longest captures that these men and kings can make, each result once. It takes sets
/// and no position, so that the caller's can stay in registers.
void list_captures(Squares men, Squares kings, Squares prey, Squares empty, MoveList& out);

/// The size of that list.
int count_captures(Squares men, Squares kings, Squares prey, Squares empty);

}  // namespace tablier::dames
