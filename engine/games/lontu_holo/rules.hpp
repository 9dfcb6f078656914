#pragma once

#include "engine/games/lontu_holo/ring.hpp"
#include "engine/rules.hpp"

namespace tablier::lontu_holo {

inline constexpr int kQuietLimit = 200;
inline constexpr int kNoTarget = kHoles;

/// The sides change places at each move, so that the rules never index by seat.
struct Position {
  Ring own;  ///< The side to move.
  Ring enemy;
  Seat turn;
  int quiet;  ///< Plies since the last transfer.

  Ring side(Seat seat) const { return seat == turn ? own : enemy; }
};

/// A move: the hole to lift and, if it makes a batch, the enemy's hole that gets it. Both from 0.
struct Step {
  int hole;
  int target = kNoTarget;

  constexpr Move to_move() const { return {static_cast<Bits>(hole | (target << 3))}; }
  static constexpr Step from_move(Move move) {
    return {.hole = static_cast<int>(move.bits % 8), .target = static_cast<int>(move.bits / 8)};
  }
};

/// A sowing game from Suriname, won by giving all one's seeds away.
class Rules {
 public:
  using Position = lontu_holo::Position;
  static constexpr Kind kKind = Kind::Deterministic;

  explicit Rules(Spec& spec)
      : seeds_(spec.integer_choice("seeds", {4, 2}, "The seeds in each hole at the start.")) {}

  int all_seeds() const { return 2 * kHoles * seeds_; }

  static int seats() { return 2; }
  Position initial() const {
    return {.own = kOneInEach * seeds_, .enemy = kOneInEach * seeds_, .turn = 0, .quiet = 0};
  }

  static Actor actor(const Position& position) {
    return position.own == 0 || position.enemy == 0 ? kNobody : position.turn;
  }

  static void moves(const Position& position, MoveList& out) {
    const Holes holes = holes_of(position.own);
    for (const int hole : Each(holes.giving)) {
      for (int target = 0; target < kHoles; ++target) out.push(Step{hole, target}.to_move());
    }
    for (const int hole : Each(holes.filled ^ holes.giving)) out.push(Step{hole}.to_move());
  }

  static int count_moves(const Position& position) {
    const Holes holes = holes_of(position.own);
    return position.enemy == 0 ? 0 : count(holes.filled) + ((kHoles - 1) * count(holes.giving));
  }

  static Move random_move(const Position& position, Rng& rng) {
    const Holes holes = holes_of(position.own);
    const int gifts = kHoles * count(holes.giving);
    const int pick = rng.below(gifts + count(holes.filled ^ holes.giving));
    if (pick < gifts) return Step{nth(holes.giving, pick / kHoles), pick % kHoles}.to_move();
    return Step{nth(holes.filled ^ holes.giving, pick - gifts)}.to_move();
  }

  static void play(Position& position, Move move) {
    const Step step = Step::from_move(move);
    const Sown sown = sow(position.own, step.hole);
    position = {.own = position.enemy + (sown.gives ? heap(step.target, kBatch) : 0),
                .enemy = sown.ring,
                .turn = position.turn ^ 1,
                .quiet = sown.gives ? 0 : position.quiet + 1};
  }

  static int gain(const Position& /*position*/, Move move) {
    return Step::from_move(move).target != kNoTarget ? 1 : 0;
  }

  static std::uint64_t key(const Position& position) {
    return scramble(scramble((position.own << 1) | position.turn) + position.enemy);
  }
  /// A transfer can be undone, so a position may recur after any number of plies.
  static int reversible(const Position& /*position*/) { return 0xffff; }
  static void reset_counts(Position& position) { position.quiet = 0; }
  static bool drawn(const Position& position) { return position.quiet >= kQuietLimit; }

  static Result result(const Position& position) {
    return Result::won_by(position.own == 0 ? position.turn : 1 - position.turn);
  }

  static Strengths strengths(const Position& position);
  static void census(const Position& position, Census& census);

  /// Each ring turns by itself.
  static int symmetries() { return kHoles * kHoles; }
  static Position transform(Position position, int symmetry);
  static Move transform(const Position& position, Move move, int symmetry);

  static std::string position_text(const Position& position);
  Position parse_position(std::string_view text) const;
  static std::string move_text(const Position& position, Move move);
  static std::string board_text(const Position& position);

 private:
  int seeds_;  ///< In each hole at the start.
};

}  // namespace tablier::lontu_holo
