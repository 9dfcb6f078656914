#include "app/python/state.hpp"

namespace tablier::python {

void StateHandle::require_whole() const {
  if (viewer) refuse("this is seat {}'s view; sample_world gives a whole state", *viewer);
}

void StateHandle::require_finished() const {
  require_whole();
  if (!state().over()) refuse("the game is not over");
}

void StateHandle::require_mover() const {
  if (state().over()) refuse("the game is over");
  const Seat mover = game->mover(state());
  if (viewer && *viewer != mover) {
    refuse("this is seat {}'s view, and the turn is seat {}'s", *viewer, mover);
  }
}

void StateHandle::require_decision() const {
  require_mover();
  if (state().actor() == kChance) {
    refuse("chance acts here; call settle, or play an outcome by its text");
  }
}

Move StateHandle::read_move(py::handle move) const {
  if (py::isinstance<py::str>(move)) {
    if (viewer) require_decision();
    return game->parse_move(state(), std::string(py::reinterpret_borrow<py::str>(move)));
  }
  const Move number{whole<std::uint64_t>(move, "a move")};
  require_decision();
  MoveList legal;
  game->moves(state(), legal);
  require_legal(*game, legal, number);
  return number;
}

void require_listed(const Game& game) {
  if (game.shots() == nullptr) return;
  refuse("shots can't be listed; write one as x/angle/distance, or take a random one");
}

}  // namespace tablier::python
