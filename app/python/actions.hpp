#pragma once

#include <optional>
#include <vector>

#include "app/python/convert.hpp"
#include "engine/actions/layout.hpp"

// Actions and observations on their way between Python and the library. All of it needs the GIL.

namespace tablier::python {

/// A seat of the game, or nothing for None.
std::optional<Seat> seat_of(const Game& game, py::handle seat);

/// Real numbers in `dimensions` dimensions, of which the last has three.
std::vector<ShotAction> shots_of(py::handle given, int dimensions);

/// `extents`, followed by those of an observation.
std::vector<std::size_t> observations_shape(const GameLayout& layout,
                                            std::vector<std::size_t> extents = {});

}  // namespace tablier::python
