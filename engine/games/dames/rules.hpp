#pragma once

#include "engine/games/dames/captures.hpp"
#include "engine/rules.hpp"

namespace tablier::dames {

inline constexpr int kMostPieces = 20;
inline constexpr int kQuietLimit = 50;
inline constexpr int kShortStandoff = 10;
inline constexpr int kLongStandoff = 32;

/// International draughts.
class Rules {
 public:
  using Position = dames::Position;
  static constexpr Kind kKind = Kind::Deterministic;
  static constexpr bool kPiecesLeave = true;

  explicit Rules(Spec& /*spec*/) {}

  static int seats() { return 2; }

  static Position initial() {
    constexpr Position kStart{
        .own = rows(6, 9), .enemy = rows(0, 3), .kings = 0, .turn = 0, .quiet = 0, .standoff = 0};
    return kStart;
  }

  [[gnu::always_inline]] static Actor actor(const Position& position) {
    const int forward = forward_of(position);
    const Squares steps = shift(position.own, forward) | shift(position.own, forward + 1);
    const bool can_move = (steps & position.empty()) != 0 ||
                          retreats_or_jumps(position.own, position.enemy, position.kings);
    return can_move ? position.turn : kNobody;
  }

  [[gnu::always_inline]] static void moves(const Position& position, MoveList& out) {
    const Squares empty = position.empty();
    const Squares kings = position.own & position.kings;
    const Squares jumpers = Jumps(position).jumpers();
    const Squares takers = capturing_kings(kings, position.enemy, empty);
    if ((jumpers | takers) != 0) {
      list_captures(jumpers, takers, position.enemy, empty, out);
      return;
    }
    const int forward = forward_of(position);
#pragma GCC unroll 2
    for (int way = 0; way < 2; ++way) {
      const int direction = forward + way;
      for (const int to : Each(shift(position.own ^ kings, direction) & empty)) {
        out.push(Step{.from = to - direction, .to = to, .taken = 0}.to_move());
      }
    }
    for (const int from : Each(kings)) {
      for (const int to : Each(king_reach(from, empty))) {
        out.push(Step{.from = from, .to = to, .taken = 0}.to_move());
      }
    }
  }

  [[gnu::always_inline]] static int count_moves(const Position& position) {
    const Squares empty = position.empty();
    const Squares kings = position.own & position.kings;
    const Jumps jumps(position);
    if (kings != 0) [[unlikely]] {
      return count_with_kings(position.own, position.enemy, kings, position.turn);
    }
    if (jumps.jumpers() == 0) {
      const int forward = forward_of(position);
      return count(shift(position.own, forward) & empty) +
             count(shift(position.own, forward + 1) & empty);
    }
    if (const Squares men = jumps.double_jumpers()) {
      return count_captures(men, 0, position.enemy, empty);
    }
    return count(jumps.jumpers(0)) + count(jumps.jumpers(1)) + count(jumps.jumpers(2)) +
           count(jumps.jumpers(3));
  }

  [[gnu::always_inline]] static void play(Position& position, Move move) {
    const Step step = Step::from_move(move);
    const Squares ends = bit(step.from) ^ bit(step.to);
    const Squares moved = position.own ^ ends;
    if (position.kings != 0) {
      const bool by_king = has(position.kings, step.from);
      const bool both_have_kings =
          (position.kings & position.own) != 0 && (position.kings & position.enemy) != 0;
      position.quiet = by_king && step.taken == 0 ? position.quiet + 1 : 0;
      position.standoff = both_have_kings && step.taken == 0 ? position.standoff + 1 : 0;
      position.kings = (position.kings & ~step.taken) ^ (by_king ? ends : 0);
    }
    position.kings |= moved & kCrowningRows[position.turn];
    position.own = position.enemy ^ step.taken;
    position.enemy = moved;
    position.turn ^= 1;
  }

  static int gain(const Position& /*position*/, Move move) {
    return count(Step::from_move(move).taken);
  }

  static std::uint64_t key(const Position& position) {
    return scramble(position.own | bit(60 + position.turn)) + scramble(position.enemy | bit(62)) +
           scramble(position.kings);
  }

  static int reversible(const Position& position) { return position.quiet; }
  static void reset_counts(Position& position) { position.quiet = position.standoff = 0; }

  /// How many plies an ending against a lone king may last; 0 if this is no such ending.
  [[gnu::always_inline]] static int standoff_limit(const Position& position) {
    const int pieces = count(position.own | position.enemy);
    if (pieces > 4 || (count(position.own) != 1 && count(position.enemy) != 1)) return 0;
    if ((position.kings & position.own) == 0 || (position.kings & position.enemy) == 0) return 0;
    return pieces == 4 ? kLongStandoff : kShortStandoff;
  }

  [[gnu::always_inline]] static bool drawn(const Position& position) {
    if (position.quiet >= kQuietLimit) return true;
    if (position.standoff < kShortStandoff) return false;
    const int limit = standoff_limit(position);
    return limit != 0 && position.standoff >= limit;
  }

  static Result result(const Position& position) { return Result::won_by(1 - position.turn); }
  static Strengths strengths(const Position& position);
  static void census(const Position& position, Census& census);

  static std::string position_text(const Position& position);
  static Position parse_position(std::string_view text);
  static std::string move_text(const Position& position, Move move);
  static Move parse_move(const Position& position, std::string_view text);
  static std::string board_text(const Position& position);

 private:
  [[gnu::noinline]] static bool retreats_or_jumps(Squares own, Squares enemy, Squares kings) {
    const Squares empty = kAllSquares ^ own ^ enemy;
    return (neighbours(own & kings) & empty) != 0 || (own & jump_starts(enemy, empty)) != 0;
  }

  static int count_with_kings(Squares own, Squares enemy, Squares kings, Seat turn);

  /// The lower of the two directions in which the mover's men go; the other is one more.
  static int forward_of(const Position& position) { return (11 * position.turn) - 6; }
};

}  // namespace tablier::dames
