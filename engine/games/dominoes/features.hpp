#pragma once

#include "engine/games/dominoes/rules.hpp"

namespace tablier::dominoes {

/// The hand, the unseen tiles and what each other seat may hold; and what a move keeps and blocks.
struct Features {
  static constexpr std::string_view kName = "dominoes-1";
  static constexpr int kOddsSteps = 8;

  static void position(const Rules& rules, const Position& position, Seat seat,
                       PositionWriter& out) {
    const Tiles hand = position.hands[seat];
    const Tiles unseen = position.unseen_by(seat);
    const bool open = position.length > 0;
    const Tiles fitting = open ? position.fitting() : 0;
    out.flags(hand, kTileCount);
    out.flags(unseen, kTileCount);
    out.one_hot(open ? tile_of(position.left(), position.right()) : -1, kTileCount);
#pragma GCC unroll 7
    for (const Tiles bearing : kBearing) {
      out.thermometer(count(hand & bearing), 5);
      out.thermometer(count(unseen & bearing), 7);
    }
    out.thermometer(count(hand), 14);
    out.thermometer(count(hand & fitting), 5);
    out.thermometer(count(unseen & fitting), 10);
    out.thermometer(count(hand & kDoubles), 3);
    out.thermometer(variety(hand), kNumbers);
    out.thermometer(pips_in(hand) / 5, 14);
    out.thermometer(position.stock(), 14);
    for (Seat other = rules.next(seat); other != seat; other = rules.next(other)) {
      const Tiles possible = position.possible(other, position.held[other] - 1) & unseen;
      out.thermometer(position.held[other], 14);
      out.one_hot(std::max(0, position.held[other] - count(hand) + 6), 13);
      out.flags(possible, kTileCount);
      out.flags(position.lacks[other].barred(0), kNumbers);
      out.thermometer(variety(possible), kNumbers);
    }
  }

  static void move(const Rules& rules, const Position& position, Move move, MoveWriter& out) {
    const bool passes = move == kPass;
    const Lay lay = passes ? Lay{.tile = 0, .against = 0} : Lay::from_move(move);
    const Seat seat = position.turn;
    const Tiles kept = position.hands[seat] & ~bit(lay.tile);
    const Tiles unseen = position.unseen_by(seat);
    const int fresh = other_half(lay.tile, lay.against);
    const int staying =
        position.length == 0 ? lay.against : position.left() + position.right() - lay.against;
    const int stays = passes ? 0 : staying;
    const Tiles fitting = kBearing[fresh] | kBearing[stays];
    out.one_hot(passes ? kTileCount : lay.tile, kTileCount + 1);
    out.one_hot(tile_of(fresh, stays), kTileCount);
    out.one_hot(lay.against + fresh, 13);
    out.flag(fresh == lay.against);
    out.flag(fresh == stays);
    out.flag(kept == 0);
    out.flag(has(kept, tile_of(fresh, fresh)));
    out.flag(has(kept, tile_of(lay.against, lay.against)));
    out.one_hot(count(kept & fitting), 6);
    out.one_hot(variety(position.hands[seat]) - variety(kept), 3);
#pragma GCC unroll 3
    for (const int number : {fresh, stays, lay.against}) {
      out.one_hot((std::min(count(kept & kBearing[number]), 3) * kNumbers) +
                      std::min(count(unseen & kBearing[number]), kNumbers - 1),
                  4 * kNumbers);
    }
    out.one_hot(count(unseen & fitting), 12);
    for (Seat other = rules.next(seat); other != seat; other = rules.next(other)) {
      out.one_hot(odds_of_a_fit(position, other, unseen, fitting), kOddsSteps + 1);
    }
  }

  /// How few tiles and pips the seat is left with.
  static std::array<float, 2> extras(const Rules& /*rules*/, const Position& position,
                                     const Result& /*result*/, Seat seat) {
    return {std::min(position.held[seat] / 8.0F, 1.0F),
            std::min(pips_in(position.hands[seat]) / 50.0F, 1.0F)};
  }

 private:
  /// Roughly how likely `other` is to hold one of `fitting`: 0 only if it can't.
  static int odds_of_a_fit(const Position& position, Seat other, Tiles unseen, Tiles fitting) {
    float misses = 1;
    for (int older = 0; older < position.held[other]; ++older) {
      const Tiles possible = position.possible(other, older) & unseen;
      const int left = std::max(count(possible) - older, 1);
      misses *= static_cast<float>(std::max(left - count(possible & fitting), 0)) / left;
    }
    return misses == 1 ? 0 : 1 + static_cast<int>((1 - misses) * kOddsSteps);
  }
};

}  // namespace tablier::dominoes
