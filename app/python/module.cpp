#include <cstring>

#include "app/python/bindings.hpp"
#include "engine/support/version.hpp"
#include "engine/types.hpp"

namespace tablier::python {
namespace {

/// A refusal is a `ValueError`. It may quote a file, so its text need not be UTF-8.
void translate_refusal(std::exception_ptr thrown) {
  try {
    if (thrown) std::rethrow_exception(std::move(thrown));
  } catch (const WrongType& error) {
    const py::object kind = py::module_::import("tablier._errors").attr("WrongTypeError");
    PyErr_SetString(kind.ptr(), error.what());
  } catch (const InputError& error) {
    const auto text = py::reinterpret_steal<py::object>(
        PyUnicode_DecodeUTF8(error.what(), std::strlen(error.what()), "replace"));
    PyErr_SetObject(PyExc_ValueError, text.ptr());
  }
}

}  // namespace

PYBIND11_MODULE(_core, module) {
  py::options options;
  options.disable_function_signatures();  // Those of the stubs name the types.
  py::register_local_exception_translator(translate_refusal);
  module.attr("VERSION") = build_version();
  module.attr("CHANCE") = kChance;
  module.attr("NOBODY") = kNobody;
  bind_state(module);
  bind_game(module);
  bind_batch(module);
  bind_search(module);
  bind_agent(module);
  bind_arena(module);
}

}  // namespace tablier::python
