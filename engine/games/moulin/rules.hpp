#pragma once

#include <algorithm>

#include "engine/games/moulin/board.hpp"
#include "engine/rules.hpp"

namespace tablier::moulin {

inline constexpr int kMen = 9;
inline constexpr int kQuietLimit = 100;

/// One side's men.
struct Side {
  Points men;
  int hand;

  int total() const { return count(men) + hand; }
};

/// The sides change places at each move, so that the rules never index by seat.
struct Position {
  Side own;  ///< The side to move.
  Side enemy;
  Seat turn;
  int quiet;  ///< Plies since the last placement or mill.

  const Side& side(Seat seat) const { return seat == turn ? own : enemy; }
  Points free() const { return kAllPoints ^ own.men ^ enemy.men; }
};

/// A move. Each set holds one point, but a placement has no `from` and most moves no `taken`.
struct Step {
  Points from;
  Points to;
  Points taken;

  // An empty set counts 32 zeros, which is no point.
  constexpr Move to_move() const {
    return {(Bits{from} << 32) |
            static_cast<Bits>(std::countr_zero(to) + (std::countr_zero(taken) << 8))};
  }
  static constexpr Step from_move(Move move) {
    return {.from = static_cast<Points>(move.bits >> 32),
            .to = static_cast<Points>(bit(move.bits % 64)),
            .taken = static_cast<Points>(bit((move.bits >> 8) % 64))};
  }
};

/// Nine men's morris.
class Rules {
 public:
  using Position = moulin::Position;
  static constexpr Kind kKind = Kind::Deterministic;
  static constexpr bool kPiecesLeave = true;

  explicit Rules(Spec& spec)
      : flying_men_(
            spec.flag("flying", true, "Whether a side with three men may move to any free point.")
                ? 3
                : -1) {}

  static int seats() { return 2; }
  static Position initial() {
    return {.own = {0, kMen}, .enemy = {0, kMen}, .turn = 0, .quiet = 0};
  }

  /// Whether a side may put a man on any free point: from its hand, or by flying.
  bool goes_anywhere(Side side) const { return side.hand > 0 || count(side.men) == flying_men_; }

  Actor actor(const Position& position) const {
    if (position.own.total() < 3 || position.enemy.total() < 3) return kNobody;
    const bool slides_on = (neighbours(position.own.men) & position.free()) != 0;
    return slides_on || goes_anywhere(position.own) ? position.turn : kNobody;
  }

  void moves(const Position& position, MoveList& out) const {
    const Routes routes = routes_of(position);
    for (const int route : Each(routes.closing)) {
      Step step = step_of(position, route);
      Points victims = removable(position.enemy.men);
      do {
        step.taken = victims & -victims;
        out.push(step.to_move());
        victims ^= step.taken;
      } while (victims != 0);
    }
    for (const int route : Each(routes.plain)) out.push(step_of(position, route).to_move());
  }

  int count_moves(const Position& position) const {
    if (actor(position) == kNobody) return 0;
    const Routes routes = routes_of(position);
    return count(routes.plain) +
           (count(routes.closing) * choices_of(removable(position.enemy.men)));
  }

  [[gnu::always_inline]] Move random_move(const Position& position, Rng& rng) const {
    const Routes routes = routes_of(position);
    const Points victims = removable(position.enemy.men);
    const int plain = count(routes.plain);
    const int choices = choices_of(victims);
    const int pick = rng.below(plain + (count(routes.closing) * choices));
    if (pick < plain) [[likely]] {
      return step_of(position, nth(routes.plain, pick)).to_move();
    }
    Step step = step_of(position, nth(routes.closing, (pick - plain) / choices));
    step.taken = scatter(bit((pick - plain) % choices), victims);
    return step.to_move();
  }

  static void play(Position& position, Move move) {
    const Step step = Step::from_move(move);
    const Side moved{.men = position.own.men ^ step.from ^ step.to,
                     .hand = position.own.hand - (step.from == 0 ? 1 : 0)};
    position.own = {.men = position.enemy.men ^ step.taken, .hand = position.enemy.hand};
    position.enemy = moved;
    position.turn ^= 1;
    position.quiet = (position.quiet + 1) * static_cast<int>(step.from != 0 && step.taken == 0);
  }

  static int gain(const Position& /*position*/, Move move) {
    return Step::from_move(move).taken != 0 ? 1 : 0;
  }

  static std::uint64_t key(const Position& position) {
    const Bits rest = position.own.hand + (position.enemy.hand << 4) + (position.turn << 8);
    return scramble((position.own.men | (Bits{position.enemy.men} << 32)) +
                    (rest * 0x9e3779b97f4a7c15));
  }
  static int reversible(const Position& position) { return position.quiet; }
  static void reset_counts(Position& position) { position.quiet = 0; }
  static bool drawn(const Position& position) { return position.quiet >= kQuietLimit; }

  static Result result(const Position& position) {
    return Result::won_by(position.enemy.total() < 3 ? position.turn : 1 - position.turn);
  }

  /// The free points where a side could close a mill, were it to move.
  Points threats(Side side, Points free) const {
    return goes_anywhere(side) ? mill_points(side.men) & free : slide_threats(side.men, free);
  }

  Strengths strengths(const Position& position) const;
  static void census(const Position& position, Census& census);

  static int symmetries() { return kSymmetries; }
  static Position transform(Position position, int symmetry);
  static Move transform(const Position& position, Move move, int symmetry);

  static std::string position_text(const Position& position);
  static Position parse_position(std::string_view text);
  static std::string move_text(const Position& position, Move move);
  static std::string board_text(const Position& position);

 private:
  /// The ways to place or move a man, leaving removals aside. A bit stands for a point while
  /// placing, for a link while sliding, and while flying for a pair: the nth man and the nth free
  /// point.
  struct Routes {
    Bits plain;
    Bits closing;
  };
  static constexpr int kMostFree = count(kAllPoints) - 3;

  /// A mill that finds no enemy on the board is still one move.
  static int choices_of(Points victims) { return std::max(count(victims), 1); }

  [[gnu::always_inline]] Routes routes_of(const Position& position) const {
    const Points men = position.own.men;
    const Points free = position.free();
    Bits all = 0;
    Bits closing = 0;
    if (position.own.hand > 0) {
      all = free;
      closing = free & mill_points(men);
    } else if (count(men) != flying_men_) {
      all = slides(men, free);
      closing = closing_slides(men, free);
    } else {
      all = (bit(count(free)) - 1) * (1 | bit(kMostFree) | bit(2 * kMostFree));
      for (int man = 0; man < 3 && mill_points(men) != 0; ++man) {
        closing |= gather(mill_points(men ^ scatter(bit(man), men)), free) << (man * kMostFree);
      }
    }
    return {.plain = all ^ closing, .closing = closing};
  }

  [[gnu::always_inline]] Step step_of(const Position& position, int route) const {
    const Points men = position.own.men;
    if (position.own.hand > 0) return {.from = 0, .to = Points{1} << route, .taken = 0};
    if (count(men) != flying_men_) {
      return {.from = kLinkEnds[route] & men, .to = kLinkEnds[route] & ~men, .taken = 0};
    }
    return {.from = static_cast<Points>(scatter(bit(route / kMostFree), men)),
            .to = static_cast<Points>(scatter(bit(route % kMostFree), position.free())),
            .taken = 0};
  }

  int flying_men_;  ///< How many men a side has when it flies; -1 if it never does.
};

}  // namespace tablier::moulin
