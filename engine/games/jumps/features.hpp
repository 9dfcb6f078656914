#pragma once

#include <algorithm>

#include "engine/games/jumps/rules.hpp"

namespace tablier::jumps {

/// Pieces, the pairs along each line, what hangs and the balance; and what a move takes and risks.
struct Features {
  static constexpr std::string_view kName = "jumps-1";

  static void position(const Rules& rules, const Position& position, Seat /*seat*/,
                       PositionWriter& out) {
    const Board& board = rules.board();
    const Bits own = position.own;
    const Bits enemy = position.enemy;
    const Bits free = rules.free(position);
    side(rules, own, enemy, out);
    side(rules, enemy, own, out);
    for (const auto& [shift, links, triples] : board.axes) {
      if (links == 0) continue;
      out.flags(own & (enemy >> shift) & links, board.size);
      out.flags(enemy & (own >> shift) & links, board.size);
    }
    if (rules.duty() == Duty::RiskHuff) {
      out.flags(position.huffable, board.size);
      out.flag(position.huffable != 0);
    }
    const int lead = count(own) - count(enemy);
    const int due = rules.longest(own, enemy).taken;
    out.thermometer(lead, 6);
    out.thermometer(-lead, 6);
    out.one_hot((std::min(count(own), 7) * 8) + std::min(count(enemy), 7), 64);
    out.one_hot((std::clamp(lead + 4, 0, 8) * 4) + std::min(due, 3), 36);
    out.thermometer(due, 5);
    out.thermometer(count(board.neighbours(own) & board.neighbours(enemy) & free), 5);
    out.thermometer(position.quiet / 10, 7);
  }

  static void move(const Rules& rules, const Position& position, Move move, MoveWriter& out) {
    const Board& board = rules.board();
    const Step step = Step::of(position, move);
    const Bits own = position.own ^ step.shifted();
    const Bits enemy = position.enemy ^ step.taken();
    const Bits free = board.all() ^ own ^ enemy;
    const Bits hanging = board.exposed(enemy, own, free);
    const int reply = hanging == 0 ? 0 : std::min(rules.longest(enemy, own).taken, 3);
    const Bits near = board.neighbours(bit(step.to));
    out.one_hot(step.from, board.size);
    out.one_hot(step.to, board.size);
    out.one_hot(std::clamp(step.to - step.from + 7, 0, 14), 15);
    out.one_hot((std::min(count(step.taken()), 4) * 4) + reply, 20);
    out.one_hot(has(hanging, step.to) ? step.to : -1, board.size);
    out.one_hot((std::min(count(board.exposed(own, enemy, free)), 2) * 4) + reply, 12);
    out.one_hot((std::min(count(near & own), 3) * 4) + std::min(count(near & enemy), 3), 16);
    out.flag((board.neighbours(near) & enemy) != 0);
    out.flag(has(board.exposed(position.enemy, position.own, rules.free(position)), step.from));
    out.flag(step.huffed != kNoPoint);
  }

  /// The final lead in pieces.
  static std::array<float, 1> extras(const Rules& /*rules*/, const Position& position,
                                     const Result& /*result*/, Seat seat) {
    const int lead = count(position.side(seat)) - count(position.side(1 - seat));
    return {std::clamp(0.5F + (lead / 16.0F), 0.0F, 1.0F)};
  }

 private:
  static void side(const Rules& rules, Bits pieces, Bits others, PositionWriter& out) {
    const Board& board = rules.board();
    const Bits free = board.all() ^ pieces ^ others;
    const Bits hanging = board.exposed(others, pieces, free);
    out.flags(pieces, board.size);
    out.flags(hanging, board.size);
    out.flags(pieces & ~board.neighbours(pieces), board.size);
    for (const auto& [shift, links, triples] : board.axes) {
      if (links != 0) out.flags(pieces & (pieces >> shift) & links, board.size);
    }
    out.thermometer(count(hanging), 3);
    out.one_hot(count(pieces), count(board.start[0]) + 1);
    // Steps to points where the piece could not be jumped as the others now stand.
    const Bits calm = free & ~board.exposed(others, free, free);
    out.thermometer((board.count_steps(pieces, calm) + 1) / 2, 6);
  }
};

}  // namespace tablier::jumps
