#include "engine/adapter.hpp"
#include "engine/games/jumps/features.hpp"

namespace tablier {
namespace jumps {
namespace {

Rules serpent_rules(Spec& spec) {
  const int length =
      spec.choice("board", {"mosona", "kolowis"},
                  "Mosona has 12 pieces a side; the longer kolowis has 23.") == "mosona"
          ? 8
          : 16;
  const bool outer_lines =
      spec.flag("outer-lines", true, "Whether pieces may move along the two outer rows.");
  const bool huffing = spec.flag(
      "huffing", false, "Whether you may refuse a capture, at the risk of losing that piece.");
  return {serpent_board(length, outer_lines), huffing ? Duty::RiskHuff : Duty::TakeMost};
}

}  // namespace

Awithlaknannai::Awithlaknannai(Spec& spec) : Rules(serpent_rules(spec)) {}

Strengths Rules::strengths(const Position& position) const {
  // A lead counts for more as the board empties, so the side ahead trades.
  const float piece = 0.6F + (4.0F / (count(position.own | position.enemy) + 2));
  const auto worth = [&](Bits pieces) {
    return (piece * count(pieces)) + (0.03F * count(pieces & board_.neighbours(pieces))) +
           (0.02F * count(board_.neighbours(pieces) & free(position)));
  };
  const int due = longest(position.own, position.enemy).taken + (position.huffable != 0 ? 1 : 0);
  Strengths strengths{};
  strengths[position.turn] = worth(position.own) + (0.8F * piece * due);
  strengths[1 - position.turn] = worth(position.enemy);
  return strengths;
}

void Rules::census(const Position& position, Census& census) {
  for (const Seat seat : {0, 1}) census.push(count(position.side(seat)));
}

Position Rules::transform(Position position, int symmetry) const {
  for (Bits* set : {&position.own, &position.enemy, &position.huffable}) {
    *set = board_.image(*set, symmetry);
  }
  return position;
}

Move Rules::transform(const Position& position, Move move, int symmetry) const {
  const Position image = transform(position, symmetry);
  Step step = Step::of(position, move);
  for (int* point : {&step.from, &step.to, &step.huffed}) {
    if (*point != kNoPoint) *point = board_.images[symmetry][*point];
  }
  step.jumped = board_.image(step.jumped, symmetry);
  return listed_as(image, step.to_move(image));
}

std::unique_ptr<PositionIndex> awithlaknannai_index(const Game& game);
std::unique_ptr<PositionIndex> alquerque_index(const Game& game);

}  // namespace jumps

std::unique_ptr<Painter> awithlaknannai_painter(const Game& game);
std::unique_ptr<GameLayout> awithlaknannai_layout(const Game& game);
std::unique_ptr<Narrator> awithlaknannai_narrator(const Game& game);

GameEntry awithlaknannai_game() {
  return {.name = "awithlaknannai",
          .title = "The Zuni game of the fighting serpents",
          .load = adapt<jumps::Awithlaknannai, jumps::Features>,
          .painter = awithlaknannai_painter,
          .index = jumps::awithlaknannai_index,
          .layout = awithlaknannai_layout,
          .narrator = awithlaknannai_narrator};
}

std::unique_ptr<Painter> alquerque_painter(const Game& game);
std::unique_ptr<GameLayout> alquerque_layout(const Game& game);
std::unique_ptr<Narrator> alquerque_narrator(const Game& game);

GameEntry alquerque_game() {
  return {.name = "alquerque",
          .title = "The ancestor of draughts, on 25 points",
          .load = adapt<jumps::Alquerque, jumps::Features>,
          .painter = alquerque_painter,
          .index = jumps::alquerque_index,
          .layout = alquerque_layout,
          .narrator = alquerque_narrator,
          .forced_win = "With best play, White wins from the usual start."};
}

}  // namespace tablier
