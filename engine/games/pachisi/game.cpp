#include "engine/adapter.hpp"
#include "engine/games/cross/text.hpp"
#include "engine/games/pachisi/features.hpp"
#include "engine/paint/painter.hpp"

namespace tablier {
namespace pachisi {
namespace {

void check_stacks(const Rules& rules, Position position, Seat seat) {
  position.turn = seat;
  for (const int step : position.pieces[seat].steps) {
    if (!cross::is_travelling(step)) continue;
    if (position.pieces[seat].count_on(step) > 2) {
      refuse("seat {} has more than two pieces on step {}", seat, step);
    }
    if (rules.enemies_on(position, step) > 0) {
      refuse("seat {}'s piece on step {} shares its cell with an enemy, off a refuge", seat, step);
    }
  }
}

}  // namespace

Strengths Rules::strengths(const Position& position) const {
  return cross::race_strengths(table_, kHazards, position.pieces, position.turn);
}

std::string Rules::position_text(const Position& position) const {
  std::string text = cross::pieces_text(table_, position.pieces, position.turn);
  bool implied = true;
  for (Seat seat = 0; seat < seats(); ++seat) {
    implied = implied && has(position.begun, seat) == (position.pieces[seat].word() != 0);
  }
  const auto begun = [&](Seat seat) { return std::string(has(position.begun, seat) ? "1" : "0"); };
  if (!implied) text += ":begun=" + join_seats(seats(), begun);
  return text + optional_field("throw", dice::throw_text(position.thrown));
}

Position Rules::parse_position(std::string_view text) const {
  const KeyedFields fields(text, {"turn", "pieces", "begun", "throw"});
  Position position = initial();
  position.pieces = cross::parse_pieces(table_, fields);
  position.turn = fields.integer("turn", 0, {0, seats() - 1});
  position.thrown = fields.integer("throw", 0, {2, 25});
  if (position.thrown != 0 && dice::kCowries.ways(position.thrown) == 0) {
    refuse("the cowries cannot throw {}; they give 2 to 6, 10 or 25", position.thrown);
  }
  const std::vector<int> begun = fields.integers("begun", seats(), {0, 1});
  int winners = 0;
  for (Seat seat = 0; seat < seats(); ++seat) {
    check_stacks(*this, position, seat);
    if (begun[seat] == 1 || position.pieces[seat].word() != 0) position.begun |= bit(seat);
    if (!position.pieces[seat].all_finished()) continue;
    if (++winners > 1) refuse("seat {} has finished, and so has another; only one can", seat);
    position.turn = seat;
    position.thrown = 0;
  }
  return position;
}

std::string Rules::board_text(const Position& position) const {
  return cross::picture(table_, position.pieces) +
         dice::turn_line(position.turn, dice::throw_text(position.thrown),
                         actor(position) == kNobody, paint::coloured_side(position.turn).name);
}

}  // namespace pachisi

std::unique_ptr<Painter> pachisi_painter(const Game& game);
std::unique_ptr<GameLayout> pachisi_layout(const Game& game);
std::unique_ptr<Narrator> pachisi_narrator(const Game& game);

GameEntry pachisi_game() {
  return {.name = "pachisi",
          .title = "The Indian race round a cross, with six cowries",
          .load = adapt<pachisi::Rules, pachisi::Features>,
          .painter = pachisi_painter,
          .layout = pachisi_layout,
          .narrator = pachisi_narrator};
}

}  // namespace tablier
