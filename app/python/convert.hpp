#pragma once

#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "engine/support/error.hpp"
#include "engine/support/spec.hpp"

// Numbers and arrays on their way between Python and the library. All of it needs the GIL.

namespace tablier::python {

namespace py = pybind11;

/// A refusal that Python raises as both a `TypeError` and a `ValueError`.
class WrongType : public InputError {
 public:
  using InputError::InputError;
};

/// A whole number of Python's or NumPy's. Refuses one out of range, where pybind11 would complain
/// of its type.
template <class Number>
Number whole(py::handle value, std::string_view name,
             Range<Number> range = {0, std::numeric_limits<Number>::max()}) {
  const auto number = py::reinterpret_steal<py::int_>(PyNumber_Index(value.ptr()));
  if (!number) {
    if (PyErr_ExceptionMatches(PyExc_TypeError) == 0) throw py::error_already_set();
    PyErr_Clear();
    throw py::type_error(
        fmt::format("{} must be a whole number, not {}", name, Py_TYPE(value.ptr())->tp_name));
  }
  if (number < py::int_(range.least) || number > py::int_(range.most)) {
    refuse("{} must be from {} to {}, not {}", name, range.least, range.most,
           std::string(py::repr(number)));
  }
  return number.cast<Number>();
}

inline std::uint64_t seed_of(py::handle value) { return whole<std::uint64_t>(value, "seed"); }

/// Whole numbers from a row of NumPy's or from any iterable. `noun` is one of them: "move".
template <class Number>
std::vector<Number> row_of(const py::iterable& given, const std::string& noun) {
  std::vector<Number> row;
  if (!py::isinstance<py::array>(given)) {
    // NumPy would make floats of a list that has both small and very large numbers.
    for (const py::handle item : given) row.push_back(whole<Number>(item, "each " + noun));
    return row;
  }
  const auto array = py::reinterpret_borrow<py::array>(given);
  if (array.dtype().kind() != 'u' && array.dtype().kind() != 'i') {
    throw WrongType(fmt::format("the {}s must be whole numbers, not {}", noun,
                                std::string(py::str(array.dtype()))));
  }
  if (array.ndim() != 1) refuse("the {}s must be one row of whole numbers", noun);
  const py::array_t<std::uint64_t, py::array::c_style | py::array::forcecast> numbers(array);
  row.assign(numbers.data(), numbers.data() + numbers.size());
  for (std::size_t i = 0; i < row.size(); ++i) {
    // What did not fit is read again, to be refused.
    if (std::cmp_not_equal(row[i], numbers.data()[i]))
      whole<Number>(array[py::int_(i)], "each " + noun);
  }
  return row;
}

/// Rows of equal width, made without the GIL.
template <class T>
struct Matrix {
  std::size_t rows = 0;
  std::size_t columns = 0;
  std::vector<T> cells = std::vector<T>(rows * columns);

  T* row(std::size_t number) { return cells.data() + (number * columns); }
};

/// An array that takes over the items, as `As`, which has their layout.
template <class As, class T>
py::array_t<As> to_array(std::vector<T> items, const std::vector<std::size_t>& shape) {
  static_assert(sizeof(As) == sizeof(T));
  auto owner = std::make_unique<std::vector<T>>(std::move(items));
  const py::capsule base(owner.get(),
                         [](void* held) { delete static_cast<std::vector<T>*>(held); });
  return py::array_t<As>(shape, reinterpret_cast<const As*>(owner.release()->data()), base);
}

template <class As, class T>
py::array_t<As> to_array(std::vector<T> items) {
  const std::size_t size = items.size();
  return to_array<As>(std::move(items), {size});
}

template <class T>
py::array_t<T> to_array(Matrix<T> matrix) {
  return to_array<T>(std::move(matrix.cells), {matrix.rows, matrix.columns});
}

}  // namespace tablier::python
