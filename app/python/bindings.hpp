#pragma once

#include "app/python/convert.hpp"

// The parts of the module `tablier._core`. `tablier/_core.pyi` gives their types.

namespace tablier::python {

void bind_state(py::module_& module);
void bind_game(py::module_& module);
void bind_batch(py::module_& module);
void bind_agent(py::module_& module);
void bind_arena(py::module_& module);

}  // namespace tablier::python
