#pragma once

#include <algorithm>

#include "engine/games/fidchell/rules.hpp"

namespace tablier::fidchell {

/// The pieces, the king's lines and ways out, and what hangs. The two sides have different aims, so
/// each has a block of inputs of its own.
struct Features {
  static constexpr std::string_view kName = "fidchell-1";

  static void position(const Rules& /*rules*/, const Position& position, Seat seat,
                       PositionWriter& out) {
    const Facts facts = facts_of(position);
    write(seat == kDefence ? facts : Facts{}, out);
    write(seat == kAttack ? facts : Facts{}, out);
    out.thermometer(position.quiet / 12, 8);
  }

  static void move(const Rules& /*rules*/, const Position& position, Move move, MoveWriter& out) {
    const Step step = Step::from_move(move);
    Position next = position;
    Rules::play(next, move);
    const Bits free = next.free();
    const Escapes escapes = escapes_of(next.king, free);
    const Bits hanging = pincered(reach(next.own, free), next.own, next.enemy & ~next.king);
    const int piece = position.king == bit(step.from) ? 2 : position.turn;
    const int outlook = next.king_out() || next.king_taken() ? 5
                        : escapes.exits != 0                 ? 2 + std::min(count(escapes.exits), 2)
                        : escapes.forks != 0                 ? 2
                                                             : std::min(count(escapes.threats), 1);
    const auto by_piece = [&](int value, int size) {
      out.one_hot((piece * size) + std::min(value, size - 1), 3 * size);
    };
    by_piece(step.from, kSquareBits);
    by_piece(step.to, kSquareBits);
    by_piece(offset(next.king, step.to), 121);
    by_piece(offset(position.king, step.from), 121);
    by_piece(outlook, 6);
    by_piece(count(escapes.reach), 8);
    by_piece(count(position.enemy ^ next.own), 3);
    by_piece(has(hanging, step.to) ? 3 : std::min(count(hanging), 2), 4);
    by_piece(count(pincered(reach(next.enemy, free), next.enemy, next.own & ~next.king)), 3);
  }

  /// The share of its men that each side keeps.
  static std::array<float, 2> extras(const Rules& /*rules*/, const Position& position,
                                     const Result& /*result*/, Seat seat) {
    const auto kept = [&](Seat side) {
      return count(position.side(side) & ~position.king) /
             static_cast<float>(side == kDefence ? kDefenders : kAttackers);
    };
    return {kept(seat), kept(1 - seat)};
  }

 private:
  /// What is written of a position. The default sets no feature.
  struct Facts {
    std::array<Bits, 2> men{};
    std::array<Bits, 2> hanging{};
    std::array<Bits, 2> blockers{};  ///< The men on which the king's lines end.
    Escapes escapes{};
    Bits king = 0;
    Bits unguarded = 0;  ///< The inner squares with no attacker between them and some edge.
    Bits beyond = 0;     ///< The king's moves that no attacker can reach.
    std::array<int, 2> strength{-1, -1};
    int pressed = -1;
  };

  /// Where a square lies from an inner king, in a frame of 11 by 11.
  static int offset(Bits king, int square) {
    const int from = lowest(king);
    return (11 * std::clamp((square / 8) - (from / 8) + 5, 0, 10)) +
           std::clamp((square % 8) - (from % 8) + 5, 0, 10);
  }

  static Facts facts_of(const Position& position) {
    const Bits free = position.free();
    const Bits king = position.king;
    Facts facts{.escapes = escapes_of(king, free), .king = king};
    const Bits sight = facts.escapes.reach | king;
    const Bits row = Bits{0x7f} << (lowest(king) / 8 * 8);
    const Bits file = Bits{0x0001010101010101} << (lowest(king) % 8);
    for (const Seat side : {kDefence, kAttack}) {
      const Bits pieces = position.side(side);
      const Bits range = reach(pieces, free);
      facts.men[side] = pieces & ~king;
      facts.hanging[1 - side] = pincered(range, pieces, position.side(1 - side) & ~king);
      facts.blockers[side] = around(sight) & (row | file) & facts.men[side];
      facts.strength[side] = count(facts.men[side]);
      if (side == kAttack) facts.beyond = facts.escapes.reach & ~range;
    }
    const auto [east, north, west, south] = lanes_out(~position.side(kAttack) & kAllSquares);
    facts.unguarded = (east | north | west | south) & kInner;
    facts.pressed = count(around(king) & facts.men[kAttack]);
    return facts;
  }

  static void write(const Facts& facts, PositionWriter& out) {
    for (const Seat side : {kDefence, kAttack}) {
      out.flags(facts.men[side], kSquareBits);
      out.flags(facts.hanging[side], kSquareBits);
      out.flags(facts.blockers[side], kSquareBits);
      out.thermometer(count(facts.hanging[side]), 3);
    }
    out.thermometer(facts.strength[kDefence], kDefenders);
    out.thermometer(facts.strength[kAttack] - 6, kAttackers - 6);
    for (const Bits set :
         {facts.king, facts.escapes.reach, facts.escapes.threats, facts.unguarded}) {
      out.flags(set, kSquareBits);
    }
    out.thermometer(count(facts.escapes.exits), 2);
    out.thermometer(count(facts.escapes.threats), 4);
    out.thermometer(count(facts.escapes.forks), 2);
    out.thermometer(count(facts.escapes.reach), 8);
    out.flag((facts.beyond & facts.escapes.threats) != 0);
    out.one_hot(facts.pressed, 4);
  }
};

}  // namespace tablier::fidchell
