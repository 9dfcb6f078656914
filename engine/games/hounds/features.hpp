#pragma once

#include "engine/games/dice/gauges.hpp"
#include "engine/games/hounds/rules.hpp"

namespace tablier::hounds {

/// Both lanes and the race between them; and where a move starts and ends.
struct Features {
  static constexpr std::string_view kName = "hounds-and-jackals-1";

  static void position(const Rules& /*rules*/, const Position& position, Seat seat,
                       PositionWriter& out) {
    std::array<int, 2> efforts{};
    for (const int nth : {0, 1}) {
      const Lane& lane = position.lanes[seat ^ nth];
      efforts[nth] = Rules::effort(lane);
      out.flags(lane.holes, kExit);
      out.thermometer(lane.waiting, kPegs);
      out.thermometer(lane.out(), kPegs - 1);
      dice::write_digits<8>(out, efforts[nth] / 4, 16);
      // A throw that no peg can play is wasted.
      for (int thrown = 1; thrown <= 5; ++thrown)
        out.flag(Rules::movable(lane, thrown, false) == 0);
    }
    dice::write_lead(out, (efforts[1] - efforts[0]) / 8, 20);
    out.flag(position.entered);
  }

  static void move(const Rules& /*rules*/, const Position& position, Move move, MoveWriter& out) {
    const Hop hop = Hop::from_move(move);
    out.one_hot(hop.from, kExit);
    out.one_hot(hop.to, kExit + 1);
    out.one_hot(count(position.lanes[position.turn].holes & first_bits(hop.from)), kPegs);
    out.flag(hop.to > hop.from + position.thrown);
    out.flag(has(kThrowAgain, hop.to));
  }

  /// How much the seat had left to do at the end.
  static std::array<float, 1> extras(const Rules& /*rules*/, const Position& position,
                                     const Result& /*result*/, Seat seat) {
    return {std::min(Rules::effort(position.lanes[seat]) / 250.0F, 1.0F)};
  }
};

/// Moves differ by hundredths of a turn, which a rounded measure of the race would drown. So this
/// set has only the pegs, and how they stand in each other's way.
struct PegFeatures : Features {
  static constexpr std::string_view kName = "hounds-and-jackals-2";

  static void position(const Rules& /*rules*/, const Position& position, Seat seat,
                       PositionWriter& out) {
    constexpr int kLast = 5;
    for (const int nth : {0, 1}) {
      const Lane& lane = position.lanes[seat ^ nth];
      const Bits holes = lane.holes;
      out.flags(holes, kExit);
      out.thermometer(lane.waiting, kPegs);
      out.thermometer(lane.out(), kPegs - 1);
      for (int thrown = 1; thrown <= 5; ++thrown) {
        out.flags(holes & (holes >> thrown), kExit - thrown);
        out.flag(Rules::movable(lane, thrown, false) == 0);
      }
      // Only an exact throw takes a peg out, and the pegs behind can spend the other throws.
      const int behind = std::min(count(holes & first_bits(kExit - kLast)) + lane.waiting, 2);
      out.one_hot((behind << kLast) + static_cast<int>(holes >> (kExit - kLast)), 3 << kLast);
      out.one_hot(holes == 0 || lane.waiting > 0 ? -1 : lowest(holes), kExit);
    }
    out.flag(position.entered);
  }
};

}  // namespace tablier::hounds
