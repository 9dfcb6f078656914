#pragma once

#include "app/python/documented.hpp"
#include "app/python/state.hpp"

// The parts of the module `tablier._core`. `tablier/_core.pyi` gives their types and docstrings.

namespace tablier::python {

using StateClass = Documented<StateHandle>;
using GameClass = Documented<GameHandle>;

void bind_state(py::module_& module);
void bind_game(py::module_& module);
void bind_batch(py::module_& module);
void bind_search(py::module_& module);
void bind_agent(py::module_& module);
void bind_arena(py::module_& module);

void bind_actions(StateClass& state);
void bind_layout(GameClass& game);

}  // namespace tablier::python
