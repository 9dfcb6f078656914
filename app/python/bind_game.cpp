#include "app/python/bindings.hpp"
#include "app/python/features.hpp"
#include "app/python/state.hpp"
#include "engine/catalogue.hpp"

namespace tablier::python {

void bind_game(py::module_& module) {
  module.def(
      "games",
      [] {
        std::vector<std::string_view> names;
        for (const GameEntry& entry : all_games()) names.push_back(entry.name);
        return names;
      },
      docstring("games").c_str());

  using Self = const GameHandle&;
  const auto load = [](const std::string& spec) { return GameHandle{load_game(spec)}; };
  const auto spec = [](Self self) { return self.game->info().spec; };
  const auto teams = [](Self self) {
    const Teams& all = self.game->info().teams;
    return std::vector<int>(all.begin(), all.begin() + self.game->seats());
  };
  const auto options = [](Self self) {
    py::dict values;
    for (const Option& option : self.game->info().options)
      values[option.key.c_str()] = option.value;
    return values;
  };
  const auto feature_sets = [](Self self) {
    py::dict widths;
    for (const auto& encoder : self.game->encoders()) {
      const FeatureShape& shape = encoder->shape();
      widths[shape.name.c_str()] = py::make_tuple(shape.inputs, shape.move_inputs);
    }
    return widths;
  };
  const auto start = [](Self self, const std::string& position) {
    return StateHandle{self.game, {*self.game, self.game->parse_position(position)}};
  };
  GameClass game(module, "Game");
  bind_layout(game);
  game.init(py::init(load), py::arg("spec"))
      .pickle(spec, load)
      .compare(spec)
      .def("__repr__", [](Self self) { return fmt::format("Game('{}')", self.game->info().spec); })
      .def("start", start, py::arg("position") = "start")
      .def_property_readonly("spec", spec)
      .def_property_readonly("name", [](Self self) { return self.game->info().entry.name; })
      .def_property_readonly("kind", [](Self self) { return name_of(self.game->info().kind); })
      .def_property_readonly("seats", [](Self self) { return self.game->seats(); })
      .def_property_readonly("teams", teams)
      .def_property_readonly("options", options)
      .def_property_readonly("rules", [](Self self) { return rules_page(self.game->info().entry); })
      .def_property_readonly("feature_sets", feature_sets)
      .def_property_readonly("feature_set",
                             [](Self self) { return encoder_named(*self.game).shape().name; })
      .def_property_readonly("inputs",
                             [](Self self) { return encoder_named(*self.game).shape().inputs; })
      .def_property_readonly(
          "move_inputs", [](Self self) { return encoder_named(*self.game).shape().move_inputs; });
}

}  // namespace tablier::python
