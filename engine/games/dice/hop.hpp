#pragma once

#include <string>
#include <string_view>

#include "engine/support/bits.hpp"
#include "engine/types.hpp"

namespace tablier::dice {

/// The only move after a throw that allows nothing, in every dice game.
inline constexpr Move kPass{0};

/// Never legal. A parser returns it so that the adapter's refusal lists what is.
inline constexpr Move kNoSuchMove{~Bits{0}};

/// A move of one piece or stack along its owner's path, on which 0 is the start.
struct Hop {
  int from;
  int to;
  bool takes = false;

  constexpr Move to_move() const {
    return {static_cast<Bits>(from | (to << 8) | (takes ? 1 << 16 : 0))};
  }
  static constexpr Hop from_move(Move move) {
    return {.from = static_cast<int>(move.bits & 0xff),
            .to = static_cast<int>((move.bits >> 8) & 0xff),
            .takes = has(move.bits, 16)};
  }
};

/// `3-7`, `3x7` or `pass`; or, if `outcome`, a throw such as `@4`.
std::string hop_text(Move move, bool outcome);

/// The inverse, among `legal`. A capture may be written with `-`.
Move parse_hop(std::string_view text, const MoveList& legal);

/// The same, for rules whose position has `thrown`, which is 0 before the throw.
template <class Rules>
Move parse_hop(const Rules& rules, const typename Rules::Position& position,
               std::string_view text) {
  MoveList legal;
  if (position.thrown != 0) rules.moves(position, legal);
  return parse_hop(text, legal);
}

/// A board's last line: "Red to throw", "Red to play 4" or "Won by Red". Without a `side`, it
/// names the seat by its number.
std::string turn_line(Seat seat, std::string_view thrown, bool won, std::string_view side = {});

/// A throw as a position's text has it: empty before the throw.
inline std::string throw_text(int thrown) { return thrown == 0 ? "" : std::to_string(thrown); }

}  // namespace tablier::dice
