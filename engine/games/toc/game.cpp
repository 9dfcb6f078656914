#include "engine/adapter.hpp"
#include "engine/games/toc/features.hpp"

namespace tablier {

Strengths toc::Rules::strengths(const Position& position) const {
  // What a card in hand is worth, in holes, so that none is spent for less than it could bring.
  constexpr std::array<float, kRanks> kCardWorth{14, 2, 3, 10, 0, 6, 12, 8, 9, 10, 12, 12, 22, 28};
  const Board& board = position.board;
  std::array<float, 2> sides{};
  for (Seat seat = 0; seat < seats(); ++seat) {
    const Cards hand = position.hands[seat];
    const Seat colour = course_.colour_of(board, seat);
    float worth = worth_of(course_, board, seat) + (board.fresh(seat) ? 3 : 0) +
                  (8 * homing(course_, board, colour, hand));
    for (const int card : Each(hand.spread())) worth += kCardWorth[card / 4];
    if (board.on_ring(colour) == 0 && (hand.ranks() & kStarters) == 0) worth -= 5.0F * hand.size();
    // The card that a joker draws is about an average one.
    if (position.phase == Phase::Draw && seat == position.turn) worth += 10;
    if (position.phase == Phase::Give && position.gave[seat] != kNoCard) {
      worth += kCardWorth[position.gave[seat]];
    }
    sides[seat % 2] += worth;
  }
  Strengths strengths{};
  for (const Seat side : {0, 1}) {
    const float worth = sides[side] - (0.15F * exposure(course_, board, side));
    strengths[side] = strengths[side + 2] = 0.02F * worth / seats();
  }
  return strengths;
}

std::unique_ptr<Painter> toc_painter(const Game& game);
std::unique_ptr<GameLayout> toc_layout(const Game& game);
std::unique_ptr<Narrator> toc_narrator(const Game& game);

GameEntry toc_game() {
  return {.name = "toc",
          .aliases = {"tock"},
          .title = "Race four pieces home by cards, alone or with a partner",
          .load = adapt<toc::Rules, toc::Features>,
          .painter = toc_painter,
          .layout = toc_layout,
          .narrator = toc_narrator};
}

}  // namespace tablier
