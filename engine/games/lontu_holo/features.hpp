#pragma once

#include "engine/games/lontu_holo/rules.hpp"

namespace tablier::lontu_holo {

/// Each ring, turned to one standard rotation, and how soon it can give a batch away.
struct Features {
  static constexpr std::string_view kName = "lontu-holo-1";

  static void position(const Rules& /*rules*/, const Position& position, Seat /*seat*/,
                       PositionWriter& out) {
    const int own = ring(position.own, out);
    const int enemy = ring(position.enemy, out);
    const int batches = total(position.own) / kBatch;
    out.thermometer(batches, 11);
    out.one_hot((std::min(batches, 11) * 9) + (own * 3) + enemy, 108);
    out.thermometer(position.quiet / 25, 7);
  }

  static void move(const Rules& /*rules*/, const Position& position, Move move, MoveWriter& out) {
    const Step step = Step::from_move(move);
    Position next = position;
    Rules::play(next, move);
    const bool gives = step.target != kNoTarget;
    const Holes left = holes_of(next.enemy);
    out.one_hot((step.hole + least_turn(position.own)) % kHoles, kHoles);
    out.one_hot(seeds_in(position.own, step.hole), 13);
    out.one_hot(next.enemy == 0 ? 8 : std::min(count(left.giving), 3) + (gives ? 4 : 0), 9);
    out.one_hot(count(left.filled), kHoles + 1);
    out.one_hot(shape(next.enemy), kShapes);
    out.one_hot(gives ? (step.target + least_turn(position.enemy)) % kHoles : -1, kHoles);
    out.one_hot(gives ? seeds_in(position.enemy, step.target) : -1, 9);
    out.one_hot(gives ? count(holes_of(next.own).giving) : -1, 4);
    out.one_hot(gives ? shape(next.own) : -1, kShapes);
  }

  /// The share of the seeds that the seat is rid of.
  static std::array<float, 1> extras(const Rules& rules, const Position& position,
                                     const Result& /*result*/, Seat seat) {
    return {static_cast<float>(total(position.side(1 - seat))) / rules.all_seeds()};
  }

 private:
  static constexpr int kShapes = 700;

  /// An input for a ring of one or two batches, or -1 for a larger ring. These 239 rings decide the
  /// game, so they are hashed widely enough that few share an input.
  static int shape(Ring ring) {
    if (total(ring) > 2 * kBatch) return -1;
    return static_cast<int>(scramble(turned(ring, least_turn(ring))) % kShapes);
  }

  /// Returns 0 if the ring can give a batch now, 1 if after one sowing, and otherwise 2.
  static int ring(Ring raw, PositionWriter& out) {
    const Ring ring = turned(raw, least_turn(raw));
    const Holes holes = holes_of(ring);
    Bits preparing = 0;
    for (const int hole : Each(holes.filled)) {
      if (holes_of(sow(ring, hole).ring).giving != 0) preparing |= bit(hole);
    }
    for (int hole = 0; hole < kHoles; ++hole) {
      const int seeds = seeds_in(ring, hole);
      out.one_hot(seeds, 24);
      out.one_hot((std::min(seeds, 5) * 6) + std::min(seeds_in(ring, (hole + 1) % kHoles), 5), 36);
    }
    out.one_hot(shape(ring), kShapes);
    out.flags(holes.giving, kHoles);
    out.flags(preparing, kHoles);
    out.thermometer(count(holes.giving), 3);
    out.thermometer(count(preparing), 4);
    out.thermometer(count(holes.filled), kHoles);
    out.flag((preparing & holes.giving) != 0);
    return holes.giving != 0 ? 0 : preparing != 0 ? 1 : 2;
  }
};

}  // namespace tablier::lontu_holo
