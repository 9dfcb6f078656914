#pragma once

#include "engine/games/chaupar/rules.hpp"
#include "engine/games/cross/features.hpp"

namespace tablier::chaupar {

/// Each seat's pieces, race and danger; and where a move's parts go and what they take.
struct Features {
  static constexpr std::string_view kName = "chaupar-1";

  static void position(const Rules& rules, const Position& position, Seat seat,
                       PositionWriter& out) {
    cross::write_board<256>(rules.table(), rules.hazards(), position.pieces, seat, out);
  }

  static void move(const Rules& rules, const Position& position, Move move, MoveWriter& out) {
    cross::Pieces after = position.pieces[rules.colour(position, position.turn)];
    Bits left = 0;
    Bits reached = 0;
    Bits sizes = 0;
    for (const Part& part : parts_of(move)) {
      after.shift(part.from, part.to, part.size);
      left |= bit(part.from / 7);
      reached |= bit(part.to / 7);
      sizes |= bit(part.size - 1);
    }
    int singles = 0;
    for (const int step : after.steps) singles += cross::on_ring(step) && after.count_on(step) == 1;
    out.flags(left, 13);
    out.flags(reached, 13);
    out.flags(sizes, 3);
    out.one_hot(count(taken_by(move)), 4);
    out.one_hot(singles, cross::kPieces + 1);
  }

  static std::array<float, 1> extras(const Rules& /*rules*/, const Position& position,
                                     const Result& /*result*/, Seat seat) {
    return {cross::progress(position.pieces, seat)};
  }
};

}  // namespace tablier::chaupar
