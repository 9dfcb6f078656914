#include "app/python/bindings.hpp"
#include "app/python/features.hpp"
#include "app/python/state.hpp"
#include "engine/support/text.hpp"

namespace tablier::python {
namespace {

std::vector<Move> legal_moves_of(const StateHandle& self) {
  require_listed(*self.game);
  if (self.state().actor() < 0) return {};
  self.require_decision();
  MoveList legal;
  self.game->moves(self.state(), legal);
  return {legal.begin(), legal.end()};
}

void bind_standing(StateClass& state) {
  using Self = const StateHandle&;
  state.def_property_readonly("game", [](Self self) { return GameHandle{self.game}; })
      .def_property_readonly("actor", [](Self self) { return self.state().actor(); })
      .def_property_readonly("over", [](Self self) { return self.state().over(); })
      .def_property_readonly("plies", [](Self self) { return self.state().plies; })
      .def_property_readonly("ending", [](Self self) { return name_of(self.state().ending); })
      .def_property_readonly("position",
                             [](Self self) { return self.game->position_text(self.state()); })
      .def_property_readonly("history", [](Self self) { return self.playthrough.tokens(); })
      .def_property_readonly("viewer", [](Self self) { return self.viewer; })
      .def("__str__", [](Self self) { return without_ink(self.game->board_text(self.state())); })
      .def("__repr__", [](Self self) {
        return fmt::format("<State of {} at {}>", self.game->info().spec,
                           self.game->position_text(self.state()));
      });
  state.def("scores", [](Self self) {
    self.require_finished();
    const Values payoff = self.game->payoff(self.state());
    return to_array<float>(std::vector(payoff.begin(), payoff.begin() + self.game->seats()));
  });
  state.def("points", [](Self self) {
    self.require_finished();
    const auto points = self.game->result(self.state()).points;
    return std::vector(points.begin(), points.begin() + self.game->seats());
  });
}

void bind_moves(StateClass& state) {
  using Self = const StateHandle&;
  state.def("copy", [](Self self) { return self; })
      .def("__copy__", [](Self self) { return self; })
      .def("__deepcopy__", [](Self self, py::handle /*memo*/) { return self; })
      .def("legal_moves", [](Self self) { return to_array<std::uint64_t>(legal_moves_of(self)); });
  const auto play = [](StateHandle& self, py::handle move) {
    self.require_whole();
    self.playthrough.play(self.read_move(move));
    self.path.clear();
  };
  const auto random_move = [](Self self, py::handle seed) {
    Rng rng(seed_of(seed));
    self.require_decision();
    return self.game->random_move(self.state(), rng).bits;
  };
  const auto move_text = [](Self self, py::handle move) {
    return self.game->move_text(self.state(), self.read_move(move));
  };
  const auto parse_move = [](Self self, const py::str& text) {
    self.require_decision();
    return self.read_move(text).bits;
  };
  state.def("play", play, py::arg("move"))
      .def("random_move", random_move, py::arg("seed"))
      .def("move_text", move_text, py::arg("move"))
      .def("parse_move", parse_move, py::arg("text"));
}

void bind_chance_and_secrets(StateClass& state) {
  using Self = const StateHandle&;
  const auto outcomes = [](Self self) {
    self.require_whole();
    OutcomeList listed;
    if (self.state().actor() == kChance) self.game->chance()->outcomes(self.state(), listed);
    py::dict odds;
    for (const Outcome& outcome : listed) {
      odds[py::str(self.game->move_text(self.state(), outcome.move))] = outcome.probability;
    }
    return odds;
  };
  const auto settle = [](StateHandle& self, py::handle seed) {
    self.require_whole();
    // Each point of a game has its own luck, so one seed may serve for all of it.
    ChanceSampler(derive_seed(seed_of(seed), self.playthrough.moves().size()))
        .settle(self.playthrough);
  };
  const auto view = [](Self self, py::handle number) {
    const Seat seat = whole<int>(number, "seat", {0, self.game->seats() - 1});
    if (self.game->secrets() == nullptr || self.viewer == seat) return self;
    self.require_whole();
    return StateHandle{self.game,
                       {*self.game, self.game->view(self.state(), seat)},
                       seat,
                       self.state().actor() == seat ? self.path : ActionPath{}};
  };
  const auto sample_world = [](Self self, py::handle seed) {
    Rng rng(seed_of(seed));
    if (!self.viewer) return self;
    return StateHandle{self.game,
                       {*self.game, self.game->secrets()->sample_world(self.state(), rng)},
                       std::nullopt,
                       self.path};
  };
  state.def("outcomes", outcomes)
      .def("settle", settle, py::arg("seed"))
      .def("view", view, py::arg("seat"))
      .def("sample_world", sample_world, py::arg("seed"));
}

void bind_features(StateClass& state) {
  const auto features = [](const StateHandle& self, const FeatureSetName& name) {
    const Encoder& encoder = encoder_named(*self.game, name);
    self.require_mover();
    std::vector<std::uint8_t> row(encoder.shape().inputs);
    write_features(*self.game, encoder, self.state(), row.data());
    return to_array<std::uint8_t>(std::move(row));
  };
  const auto move_features = [](const StateHandle& self, const FeatureSetName& name) {
    MoveRows rows(encoder_named(*self.game, name));
    rows.add(self.state(), legal_moves_of(self));
    return to_array(rows.padded());
  };
  state.def("features", features, py::arg("feature_set") = py::none())
      .def("move_features", move_features, py::arg("feature_set") = py::none());
}

/// All that makes two states equal.
std::string identity_of(const StateHandle& self) {
  std::string key =
      fmt::format("{}\n{}\n{}\n{}", self.game->info().spec, self.game->position_text(self.state()),
                  name_of(self.state().ending), self.viewer.value_or(kNobody));
  for (const Action action : self.path) key += fmt::format(" {}", action);
  return key;
}

}  // namespace

void bind_state(py::module_& module) {
  StateClass state(module, "State");
  state.compare(&identity_of)
      .pickle([](const StateHandle& self) { return saved_text(self); },
              [](const std::string& text) { return StateHandle(parse_saved_state(text)); });
  bind_standing(state);
  bind_moves(state);
  bind_chance_and_secrets(state);
  bind_features(state);
  bind_actions(state);
}

}  // namespace tablier::python
