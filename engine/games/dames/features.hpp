#pragma once

#include <algorithm>

#include "engine/games/dames/rules.hpp"
#include "engine/games/dames/terms.hpp"

namespace tablier::dames {

/// The pieces, with the mover playing up the board, and the sums that a small network is slow to
/// learn: material, tempo, balance, safe moves and men that run to be crowned.
struct Features {
  static constexpr std::string_view kName = "dames-1";

  static void position(const Rules& /*rules*/, const Position& position, Seat seat,
                       PositionWriter& out) {
    const Squares own = seen_by(seat, position.pieces(seat));
    const Squares enemy = seen_by(seat, position.pieces(1 - seat));
    const Squares kings = position.kings == 0 ? 0 : seen_by(seat, position.kings);
    side<-1>(own, enemy, kings, out);
    side<1>(enemy, own, kings, out);
    signed_thermometer(count(own) - count(enemy), 6, out);
    signed_thermometer((tempo<-1>(own & ~kings) - tempo<1>(enemy & ~kings)) / 2, 10, out);
    out.thermometer(((2 * kMostPieces) - count(own | enemy)) / 3, 12);
    const int own_kings = std::min(count(own & kings), 3);
    const int enemy_kings = std::min(count(enemy & kings), 3);
    out.one_hot((own_kings * 4) + enemy_kings, 16);
    // Whether an ending is won turns on the exact numbers, and on who has a king.
    const int crowned = (own_kings > 0 ? 2 : 0) + (enemy_kings > 0 ? 1 : 0);
    const bool few = count(own) < 8 && count(enemy) < 8;
    out.one_hot(few ? (crowned * 64) + (count(own) * 8) + count(enemy) : -1, 256);
    out.thermometer(position.quiet / 10, 4);
  }

  static void move(const Rules& /*rules*/, const Position& position, Move move, MoveWriter& out) {
    const Step step = Step::from_move(move);
    const int from = position.turn == 0 ? step.from : kIndexCount - 1 - step.from;
    const int to = position.turn == 0 ? step.to : kIndexCount - 1 - step.to;
    const bool by_king = has(position.kings, step.from);
    const bool plain = !by_king && step.taken == 0;
    Position next = position;
    Rules::play(next, move);
    const Jumps replies(next);
    const bool exposed = can_capture(next.own, next.enemy, next.kings);
    const bool attacks = can_capture(next.enemy, next.own, next.kings);
    const bool was_exposed = can_capture(position.enemy, position.own, position.kings);
    out.one_hot((by_king ? kIndexCount : 0) + from, 2 * kIndexCount);
    out.one_hot((by_king ? kIndexCount : 0) + to, 2 * kIndexCount);
    out.one_hot(plain ? (2 * to) + (from - to - 5) : -1, 2 * kIndexCount);
    out.one_hot((exposed ? 4 : 0) + (attacks ? 2 : 0) + (was_exposed ? 1 : 0), 8);
    out.one_hot(exposed ? to : -1, kIndexCount);
    out.one_hot(count(neighbours(bit(step.to)) & next.enemy), 4);
    out.flag(replies.double_jumpers() != 0);
    out.flag(exposed && retakes(next, replies));
    out.flag(!by_king && has(next.kings, step.to));
    out.flag((step.taken & position.kings) != 0);
  }

  /// The seat's lead in pieces at the end.
  static std::array<float, 1> extras(const Rules& /*rules*/, const Position& position,
                                     const Result& /*result*/, Seat seat) {
    const int lead = count(position.pieces(seat)) - count(position.pieces(1 - seat));
    return {(std::clamp(lead, -8, 8) + 8) / 16.0F};
  }

 protected:
  static Squares seen_by(Seat seat, Squares set) { return seat == 0 ? set : turned(set); }

 private:
  static void signed_thermometer(int value, int size, PositionWriter& out) {
    const Bits steps = first_bits(std::min(std::abs(value), size));
    out.flags(value < 0 ? steps << size : steps, 2 * size);
  }

  template <int Forward>
  static void side(Squares own, Squares enemy, Squares kings, PositionWriter& out) {
    const Squares empty = kAllSquares ^ own ^ enemy;
    const Squares men = own & ~kings;
    const Squares running = runners<Forward>(men, enemy, empty);
    const int safe = count(safe_steps<Forward>(men, enemy, empty));
    out.flags(men, kIndexCount);
    signed_thermometer(lean<Forward>(men) / 6, 5, out);
    out.flags(own & kings, kIndexCount);
    out.thermometer(7 - safe, 7);
    out.flag((own & jump_starts(enemy, empty)) != 0);
    out.thermometer(count(running), 2);
    out.flags(Forward < 0 ? running : running >> (kIndexCount / 2), kIndexCount / 2);
    out.thermometer((trios(men) + 1) / 2, 5);
  }

  /// Whether a man that jumps once can be jumped in turn where it lands: an exchange, not a loss.
  static bool retakes(const Position& position, const Jumps& jumps) {
    for (int way = 0; way < 4; ++way) {
      const Squares jumper = jumps.jumpers(way) & -jumps.jumpers(way);
      if (jumper == 0) continue;
      const Squares victim = shift(jumper, kDirections[way]);
      const Squares own = position.own ^ jumper ^ shift(victim, kDirections[way]);
      if (!can_capture(position.enemy ^ victim, own, position.kings)) return false;
    }
    return true;
  }
};

}  // namespace tablier::dames
