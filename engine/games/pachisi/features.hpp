#pragma once

#include "engine/games/cross/features.hpp"
#include "engine/games/pachisi/rules.hpp"

namespace tablier::pachisi {

/// A double moves for the price of a single.
inline constexpr cross::Hazards kHazards = [] {
  cross::Hazards hazards{.stack_work = {0, 4, 4, 4, 4}, .entering = 12, .finishing = 12};
  for (const int thrown : dice::kCowries.worth) {
    for (const int size : {1, 2}) {
      hazards.odds[size - 1][cross::Hazards::kBehind + thrown] = dice::kCowries.ways(thrown);
    }
  }
  return hazards;
}();

/// Each seat's pieces, race and danger; and what a move carries, takes, joins and risks.
struct Features {
  static constexpr std::string_view kName = "pachisi-1";

  static void position(const Rules& rules, const Position& position, Seat seat,
                       PositionWriter& out) {
    cross::write_board<96>(rules.table(), kHazards, position.pieces, seat, out);
    out.flag(!has(position.begun, seat));
  }

  static void move(const Rules& rules, const Position& position, Move move, MoveWriter& out) {
    const Hop hop = Hop::from_move(move);
    const cross::Pieces& own = position.pieces[position.turn];
    const int size = Rules::carried(own, hop.from);
    const bool joins = cross::is_travelling(hop.to) && own.count_on(hop.to) > 0;
    cross::Survey stacks{};
    cross::survey_stacks(rules.table(), kHazards, position.pieces, stacks);
    const auto danger = [&](int step, int pieces) {
      if (!cross::kOpen[step]) return 0;
      const int odds = cross::danger_on(rules.table(), kHazards, position.pieces, stacks,
                                        position.turn, step, pieces);
      return (odds + 7) / 8;
    };
    out.one_hot((hop.from + 6) / 7, 13);
    out.one_hot(hop.to, kFinished + 1);
    out.flag(size == 2);
    out.flag(joins);
    out.one_hot(rules.gain(position, move) - 1, 2);
    out.flag(!cross::kOpen[hop.to]);
    out.one_hot(danger(hop.from, size), 6);
    out.one_hot(danger(hop.to, joins ? 2 : size), 6);
  }

  static std::array<float, 1> extras(const Rules& /*rules*/, const Position& position,
                                     const Result& /*result*/, Seat seat) {
    return {cross::progress(position.pieces, seat)};
  }
};

}  // namespace tablier::pachisi
