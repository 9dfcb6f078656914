#pragma once

#include <string>

#include "app/python/convert.hpp"

namespace tablier::python {

/// The signature and the docstring that the stubs give a name, such as "State.play".
inline std::string docstring(const std::string& name) {
  return py::module_::import("tablier._docstrings").attr("docstring")(name).cast<std::string>();
}

/// A class whose members take their docstrings from the stubs, so that `help` and editors agree.
template <class T>
class Documented {
 public:
  Documented(py::module_& module, const char* name)
      : name_(name), bound_(module, name, docstring(name).c_str()) {}

  template <class Make, class... Arguments>
  Documented& init(Make&& make, const Arguments&... arguments) {
    bound_.def(std::forward<Make>(make), arguments...);
    return *this;
  }

  template <class Function, class... Arguments>
  Documented& def(const char* name, const Function& function, const Arguments&... arguments) {
    bound_.def(name, function, arguments..., docstring(name_ + "." + name).c_str());
    return *this;
  }

  template <class Function>
  Documented& def_property_readonly(const char* name, const Function& function) {
    bound_.def_property_readonly(name, function, docstring(name_ + "." + name).c_str());
    return *this;
  }

  /// Makes it pickle as a text. Without `__reduce__`, protocols 0 and 1 would end the process.
  template <class Write, class Read>
  Documented& pickle(Write write, Read read) {
    bound_.def(py::pickle(std::move(write), std::move(read)));
    bound_.def("__reduce__", [](py::handle self) {
      return py::make_tuple(py::module_::import("copyreg").attr("__newobj__"),
                            py::make_tuple(py::type::of(self)), self.attr("__getstate__")());
    });
    return *this;
  }

  /// Makes two objects equal, and hash alike, if `key` gives them the same text.
  template <class Key>
  Documented& compare(const Key& key) {
    bound_.def(
        "__eq__", [key](const T& one, const T& other) { return key(one) == key(other); },
        py::is_operator());
    bound_.def("__hash__", [key](const T& self) { return py::hash(py::str(key(self))); });
    return *this;
  }

 private:
  std::string name_;
  py::class_<T> bound_;
};

}  // namespace tablier::python
