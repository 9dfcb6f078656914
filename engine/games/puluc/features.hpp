#pragma once

#include "engine/games/dice/gauges.hpp"
#include "engine/games/puluc/rules.hpp"

namespace tablier::puluc {

/// Each side's stacks, material and danger; and what a move carries, takes and risks.
struct Features {
  static constexpr std::string_view kName = "puluc-1";

  static void position(const Rules& /*rules*/, const Position& position, Seat seat,
                       PositionWriter& out) {
    const Side& own = position.sides[seat];
    const Side& enemy = position.sides[1 - seat];
    write_side(own, enemy, out);
    write_side(enemy, own, out);
    const Stack ours = own.total();
    const Stack theirs = enemy.total();
    out.one_hot((ours.own * 6) + theirs.own, 36);
    out.one_hot(((ours.own + theirs.captives) * 6) + theirs.own + ours.captives, 36);
    dice::write_lead(out, ours.own - theirs.own, kMostPieces);
  }

  static void move(const Rules& /*rules*/, const Position& position, Move move, MoveWriter& out) {
    const Hop hop = Hop::from_move(move);
    const Side& enemy = position.sides[1 - position.turn];
    out.one_hot(hop.from, kCells + 1);
    out.one_hot(hop.to, kOff + 1);
    out.one_hot(position.sides[position.turn].stacks[hop.from].captives, 4);
    out.one_hot(Rules::gain(position, move), 5);
    out.one_hot(hop.from == kHome ? 0 : (Rules::danger(enemy, hop.from) + 2) / 3, 6);
    out.one_hot(hop.to == kOff ? 0 : (Rules::danger(enemy, hop.to) + 2) / 3, 6);
  }

  /// How many free pieces the seat ends with.
  static std::array<float, 1> extras(const Rules& rules, const Position& position,
                                     const Result& /*result*/, Seat seat) {
    return {static_cast<float>(position.sides[seat].total().own) / rules.pieces()};
  }

 private:
  static void write_side(const Side& side, const Side& enemy, PositionWriter& out) {
    // A bit for each cell, by the stack's own pieces up to 3 and its captives up to 3.
    std::array<Bits, 3> shapes{};
    Bits endangered = 0;
    int at_stake = 0;
    for (const int cell : Each(side.held & ~bit(kHome))) {
      const Stack stack = side.stacks[cell];
      const int danger = Rules::danger(enemy, cell);
      shapes[std::min<int>(stack.own, 3) - 1] |=
          bit((std::min<int>(stack.captives, 3) * kCells) + cell - 1);
      if (danger > 0)
        endangered |= bit((std::min(stack.own + stack.captives, 4) * 6) - 6 + danger / 3);
      at_stake += danger * (stack.own + stack.captives);
    }
    out.flags(side.held, kCells + 1);
    for (const Bits shape : shapes) out.flags(shape, 4 * kCells);
    out.flags(endangered, 24);
    out.thermometer((at_stake + 3) / 4, 12);
    out.thermometer(side.stacks[kHome].own, kMostPieces);
    out.thermometer(side.total().captives, kMostPieces);
  }
};

}  // namespace tablier::puluc
