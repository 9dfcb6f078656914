// What games and states have of their layouts.

#include "app/python/actions.hpp"
#include "app/python/bindings.hpp"

namespace tablier::python {
namespace {

int symmetry_of(const Game& game, py::handle number) {
  return whole<int>(number, "symmetry", {0, game.info().symmetries - 1});
}

/// For each cell and each action of an image, the one that it comes from.
py::tuple sources_under(const GameHandle& self, py::handle number, py::handle observer) {
  const int symmetry = symmetry_of(*self.game, number);
  const Seat seat = whole<int>(observer, "seat", {0, self.game->seats() - 1});
  const auto layout = layout_for(*self.game);
  std::vector<std::int64_t> cells(layout->observation_size());
  for (int cell = 0; cell < layout->cells(); ++cell) {
    const int image = layout->cell_image(cell, symmetry, seat);
    for (std::int64_t first = 0; first < std::ssize(cells); first += layout->cells()) {
      cells[first + image] = first + cell;
    }
  }
  std::vector<std::int64_t> actions(layout->actions());
  for (Action action = 0; action < layout->actions(); ++action) {
    actions[layout->action_image(action, symmetry, seat)] = action;
  }
  return py::make_tuple(to_array<std::int64_t>(std::move(cells), observations_shape(*layout)),
                        to_array<std::int64_t>(std::move(actions)));
}

py::array observation_of(const StateHandle& self, py::handle observer) {
  std::optional<Seat> seat = seat_of(*self.game, observer);
  if (!seat) seat = self.viewer;
  if (!seat && self.state().over()) refuse("the game is over; say whose observation you want");
  if (!seat) seat = self.game->mover(self.state());
  if (self.viewer != seat) self.require_whole();
  const auto layout = layout_for(*self.game);
  std::vector<float> numbers(layout->observation_size());
  layout->observe(self.state(), *seat, self.path, numbers);
  return to_array<float>(std::move(numbers), observations_shape(*layout));
}

py::array mask_of(const StateHandle& self) {
  if (self.game->shots() != nullptr) refuse("a shot is three real numbers, which have no mask");
  if (self.state().actor() >= 0) self.require_decision();
  const auto layout = layout_for(*self.game);
  const Continuations legal = layout->follow(self.state(), self.path);
  std::vector<std::uint8_t> mask(layout->actions());
  for (Action action = 0; action < layout->actions(); ++action) mask[action] = legal.allows(action);
  return to_array<bool>(std::move(mask));
}

std::optional<std::uint64_t> play_action(StateHandle& self, py::handle given) {
  self.require_whole();
  self.require_decision();
  std::optional<Move> move;
  if (const Shots* shots = self.game->shots()) {
    move = shot_of(shots->space(), shots_of(given, 1).front());
  } else {
    const auto layout = layout_for(*self.game);
    const Action action = whole<Action>(given, "an action", {0, layout->actions() - 1});
    move = layout->extend(self.state(), self.path, action);
  }
  if (!move) return std::nullopt;
  self.playthrough.play(*move);
  return move->bits;
}

/// The history is carried over, as draws by repetition depend on it.
StateHandle image_of(const StateHandle& self, py::handle number) {
  const Game& game = *self.game;
  const int symmetry = symmetry_of(game, number);
  State state = self.playthrough.start();
  StateHandle image{self.game, {game, game.transform(state, symmetry)}, self.viewer};
  for (const Move move : self.playthrough.moves()) {
    image.playthrough.play(game.transform(state, move, symmetry));
    game.play(state, move, state);
  }
  for (const Action action : self.path) {
    image.path.push(layout_for(game)->action_image(action, symmetry, state.actor()));
  }
  return image;
}

}  // namespace

void bind_layout(GameClass& game) {
  using Self = const GameHandle&;
  const auto shape = [](Self self) {
    return py::tuple(py::cast(layout_for(*self.game)->observation_shape()));
  };
  game.def_property_readonly("layout", [](Self self) { return layout_for(*self.game)->name(); })
      .def_property_readonly("num_actions",
                             [](Self self) { return layout_for(*self.game)->actions(); })
      .def_property_readonly("observation_shape", shape)
      .def_property_readonly("symmetries", [](Self self) { return self.game->info().symmetries; })
      .def("symmetry", sources_under, py::arg("number"), py::arg("seat") = 0);
}

void bind_actions(StateClass& state) {
  const auto pending = [](const StateHandle& self) {
    return std::vector(self.path.begin(), self.path.end());
  };
  state.def("observation", observation_of, py::arg("seat") = py::none())
      .def("action_mask", mask_of)
      .def("play_action", play_action, py::arg("action"))
      .def_property_readonly("pending_actions", pending)
      .def("transformed", image_of, py::arg("symmetry"));
}

}  // namespace tablier::python
