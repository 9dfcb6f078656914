#include "engine/adapter.hpp"
#include "engine/games/moulin/features.hpp"

namespace tablier {
namespace moulin {

Strengths Rules::strengths(const Position& position) const {
  const Points free = position.free();
  Strengths strengths{};
  for (const Seat seat : {0, 1}) {
    const Side side = position.side(seat);
    const int mills_ready = count(threats(side, free));
    // The side to move carries out one threat, and can stop one.
    const int mills_due = seat == position.turn ? std::min(mills_ready, 1) : mills_ready / 2;
    const bool flies = side.hand == 0 && goes_anywhere(side);
    const int room = flies ? 8 : count(slides(side.men, free));
    strengths[seat] = (0.9F * side.total()) + (0.6F * mills_due) + (0.1F * mills_ready) +
                      (0.1F * room) + (0.03F * count(in_mills(side.men)));
  }
  return strengths;
}

void Rules::census(const Position& position, Census& census) {
  for (const Seat seat : {0, 1}) census.push(position.side(seat).total());
}

Position Rules::transform(Position position, int symmetry) {
  position.own.men = image_of(position.own.men, symmetry);
  position.enemy.men = image_of(position.enemy.men, symmetry);
  return position;
}

Move Rules::transform(const Position& /*position*/, Move move, int symmetry) {
  const Step step = Step::from_move(move);
  return Step{.from = image_of(step.from, symmetry),
              .to = image_of(step.to, symmetry),
              .taken = image_of(step.taken, symmetry)}
      .to_move();
}

std::unique_ptr<PositionIndex> make_index(const Game& game);

}  // namespace moulin

std::unique_ptr<Painter> moulin_painter(const Game& game);
std::unique_ptr<GameLayout> moulin_layout(const Game& game);
std::unique_ptr<Narrator> moulin_narrator(const Game& game);

GameEntry moulin_game() {
  return {.name = "moulin",
          .aliases = {"morris"},
          .title = "Nine men's morris",
          .load = adapt<moulin::Rules, moulin::Features>,
          .painter = moulin_painter,
          .index = moulin::make_index,
          .layout = moulin_layout,
          .narrator = moulin_narrator};
}

}  // namespace tablier
