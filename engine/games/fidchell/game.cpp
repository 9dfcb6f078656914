#include "engine/adapter.hpp"
#include "engine/games/fidchell/features.hpp"

namespace tablier {
namespace fidchell {

Strengths Rules::strengths(const Position& position) {
  const Bits free = position.free();
  const Escapes escapes = escapes_of(position.king, free);
  const Bits attackers = position.side(kAttack);
  const bool defending = position.turn == kDefence;
  float danger = 0.3F * std::min(count(escapes.threats), 3);
  if (escapes.forks != 0) danger = defending ? 4 : 1.2F;
  if (escapes.exits != 0) danger = defending ? 9 : count(escapes.exits) > 1 ? 7 : danger + 1;
  Strengths strengths{};
  strengths[kDefence] =
      (0.55F * count(position.side(kDefence))) + (0.06F * count(escapes.reach)) + danger;
  strengths[kAttack] = (0.4F * count(attackers)) + (0.03F * count(attackers & kInner)) +
                       (0.1F * count(around(position.king) & attackers)) - 2;
  const Bits prey = position.enemy & ~position.king;
  if (pincered(reach(position.own, free), position.own, prey) != 0) {
    strengths[position.turn] += 0.3F;
  }
  return strengths;
}

void Rules::census(const Position& position, Census& census) {
  census.push(count(position.king & position.side(kDefence)));
  for (const Seat seat : {kDefence, kAttack}) census.push(count(position.side(seat)));
}

Position Rules::transform(Position position, int symmetry) {
  for (Bits* set : {&position.own, &position.enemy, &position.king}) {
    Bits image = 0;
    for (const int square : Each(*set)) image |= bit(square_image(square, symmetry));
    *set = image;
  }
  return position;
}

Move Rules::transform(const Position& /*position*/, Move move, int symmetry) {
  const Step step = Step::from_move(move);
  return Step{.from = square_image(step.from, symmetry), .to = square_image(step.to, symmetry)}
      .to_move();
}

}  // namespace fidchell

std::unique_ptr<Painter> fidchell_painter(const Game& game);
std::unique_ptr<GameLayout> fidchell_layout(const Game& game);
std::unique_ptr<Narrator> fidchell_narrator(const Game& game);

GameEntry fidchell_game() {
  return {.name = "fidchell",
          .title = "A king and eight defenders break out from sixteen attackers",
          .load = adapt<fidchell::Rules, fidchell::Features>,
          .painter = fidchell_painter,
          .layout = fidchell_layout,
          .narrator = fidchell_narrator,
          .forced_win = "With best play, Black wins from the usual start."};
}

}  // namespace tablier
