#include "agents/plugin.hpp"
#include "app/python/bindings.hpp"
#include "app/python/guarded.hpp"
#include "app/python/state.hpp"

namespace tablier::python {
namespace {

/// Python's `Agent`.
class AgentHandle {
 public:
  AgentHandle(const GameArgument& game, const std::string& spec, py::handle seed)
      : game_(game_of(game)), player_(load_player(game_, spec)), agent_(player_.make()) {
    reset(seed);
  }

  std::string name() const { return player_.name; }
  std::string spec() const { return player_.spec; }

  void reset(py::handle seed) {
    agent_.with([number = seed_of(seed)](auto& agent) { agent->reset(number); });
  }

  std::uint64_t choose(const StateHandle& state) {
    const StateHandle own = checked_copy(state);
    return agent_.with([&](auto& agent) { return agent->choose(Turn(own.playthrough)); }).bits;
  }

  py::list analyse(const StateHandle& state, py::handle wanted) {
    const StateHandle own = checked_copy(state);
    const int lines = whole<int>(wanted, "lines", {1, MoveList::kCapacity});
    const Analysis analysis =
        agent_.with([&](auto& agent) { return agent->analyse(Turn(own.playthrough), lines); });
    py::list candidates;
    for (const Candidate& candidate : analysis.candidates) {
      candidates.append(py::make_tuple(candidate.move.bits, candidate.value, candidate.visits));
    }
    return candidates;
  }

  py::dict policy(const StateHandle& state) {
    const StateHandle own = checked_copy(state);
    const std::vector<MoveShare> shares =
        agent_.with([&](auto& agent) { return agent->policy(Turn(own.playthrough)); });
    MoveList legal;
    game_->moves(own.state(), legal);
    py::dict all;
    for (const Move move : legal) all[py::int_(move.bits)] = 0.0;
    for (const auto& [move, probability] : shares) all[py::int_(move.bits)] = probability;
    return all;
  }

 private:
  /// Another thread may play on in the original while the agent thinks.
  StateHandle checked_copy(const StateHandle& state) const {
    if (state.game->info().spec != game_->info().spec) {
      refuse("this agent plays {}, not {}", game_->info().spec, state.game->info().spec);
    }
    state.require_decision();
    return state;
  }

  GamePtr game_;
  Player player_;
  Guarded<std::unique_ptr<Agent>> agent_;
};

}  // namespace

void bind_agent(py::module_& module) {
  const auto agents = [](const std::optional<GameArgument>& given) {
    const GamePtr game = given ? game_of(*given) : nullptr;
    std::vector<std::string_view> names;
    for (const AgentKind& kind : all_agent_kinds()) {
      if (game == nullptr || kind.plays(*game)) {
        names.push_back(kind.name);
      }
    }
    return names;
  };
  module.def("agents", agents, py::arg("game") = py::none(), docstring("agents").c_str());

  const auto load = [](py::handle path) {
    const auto name = py::module_::import("os").attr("fsencode")(path).cast<std::string>();
    if (name.find('\0') != std::string::npos) refuse("a path can't hold a null byte");
    load_plugin(name);
  };
  module.def("load_plugin", load, py::arg("path"), docstring("load_plugin").c_str());

  Documented<AgentHandle>(module, "Agent")
      .init(py::init<const GameArgument&, const std::string&, py::handle>(), py::arg("game"),
            py::arg("spec"), py::arg("seed") = 1)
      .def_property_readonly("name", [](const AgentHandle& self) { return self.name(); })
      .def_property_readonly("spec", [](const AgentHandle& self) { return self.spec(); })
      .def("reset", &AgentHandle::reset, py::arg("seed"))
      .def("choose", &AgentHandle::choose, py::arg("state"))
      .def("policy", &AgentHandle::policy, py::arg("state"))
      .def("analyse", &AgentHandle::analyse, py::arg("state"), py::arg("lines") = 5);
}

}  // namespace tablier::python
