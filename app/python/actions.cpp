#include "app/python/actions.hpp"

#include <cstring>

namespace tablier::python {

std::optional<Seat> seat_of(const Game& game, py::handle seat) {
  if (seat.is_none()) return std::nullopt;
  return whole<int>(seat, "seat", {0, game.seats() - 1});
}

std::vector<ShotAction> shots_of(py::handle given, int dimensions) {
  const py::array array = py::array::ensure(given);
  if (!array || std::strchr("fiu", array.dtype().kind()) == nullptr) {
    throw py::type_error("a shot is three real numbers");
  }
  if (array.ndim() != dimensions || array.shape(dimensions - 1) != 3) {
    refuse("a shot is three real numbers, so the shape must be {}, not {}",
           dimensions == 1 ? "(3,)" : "(games, 3)", std::string(py::str(array.attr("shape"))));
  }
  const py::array_t<float, py::array::c_style | py::array::forcecast> numbers(array);
  std::vector<ShotAction> shots(numbers.size() / 3);
  for (std::size_t i = 0; i < shots.size(); ++i) {
    std::copy_n(numbers.data() + (3 * i), 3, shots[i].begin());
  }
  return shots;
}

std::vector<std::size_t> observations_shape(const GameLayout& layout,
                                            std::vector<std::size_t> extents) {
  for (const int extent : layout.observation_shape()) extents.push_back(extent);
  return extents;
}

}  // namespace tablier::python
