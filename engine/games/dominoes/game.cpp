#include "engine/adapter.hpp"
#include "engine/games/dominoes/features.hpp"

namespace tablier {
namespace dominoes {

Result Rules::result(const Position& position) const {
  // A seat that has gone out beats one that holds the double blank.
  std::array<int, kMostSeats> burden{};
  for (Seat seat = 0; seat < seats_; ++seat) {
    burden[seat] = position.held[seat] == 0 ? -1 : pips_in(position.hands[seat]);
  }
  const auto [least, most] = std::minmax_element(burden.begin(), burden.begin() + seats_);
  Result result;
  for (Seat seat = 0; seat < seats_ && *least != *most; ++seat) {
    result.place[seat] = burden[seat] == *least ? 0 : 1;
    result.points[seat] = burden[seat] == *least ? 1 : -1;
  }
  return result;
}

Strengths Rules::strengths(const Position& position) const {
  Strengths strengths{};
  if (position.length == 0) return strengths;
  for (Seat seat = 0; seat < seats_; ++seat) {
    const Tiles hand = position.hands[seat];
    const bool stuck = (hand & position.fitting()) == 0;
    const float being_stuck = seat == position.turn ? 0.8F : 0.45F;
    strengths[seat] = (0.2F * variety(hand)) - (0.5F * position.held[seat]) -
                      (0.012F * pips_in(hand)) - (0.1F * count(hand & kDoubles)) -
                      (stuck ? being_stuck : 0);
  }
  strengths[position.turn] += 0.25F;
  return strengths;
}

void Rules::census(const Position& position, Census& census) {
  census.push(count(position.laid | position.in_hands()) + position.stock());
}

}  // namespace dominoes

std::unique_ptr<Painter> dominoes_painter(const Game& game);
std::unique_ptr<GameLayout> dominoes_layout(const Game& game);
std::unique_ptr<Narrator> dominoes_narrator(const Game& game);

GameEntry dominoes_game() {
  return {.name = "dominoes",
          .aliases = {"dominos"},
          .title = "The draw game with a double-six set",
          .load = adapt<dominoes::Rules, dominoes::Features>,
          .painter = dominoes_painter,
          .layout = dominoes_layout,
          .narrator = dominoes_narrator};
}

}  // namespace tablier
