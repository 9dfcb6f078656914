#include <algorithm>

#include "app/python/batch.hpp"
#include "app/python/bindings.hpp"
#include "app/python/guarded.hpp"
#include "app/python/state.hpp"

namespace tablier::python {
namespace {

constexpr Range<int> kBatchSize{1, 1 << 20};

std::vector<Move> moves_of(const py::iterable& given) {
  std::vector<Move> moves;
  if (!py::isinstance<py::array>(given)) {
    // NumPy would make floats of a list that has both small and very large numbers.
    for (const py::handle move : given) moves.push_back({whole<std::uint64_t>(move, "a move")});
    return moves;
  }
  const auto array = py::reinterpret_borrow<py::array>(given);
  if (array.ndim() != 1 || (array.dtype().kind() != 'u' && array.dtype().kind() != 'i')) {
    refuse("the moves must be one row of whole numbers");
  }
  const py::array_t<std::uint64_t, py::array::c_style | py::array::forcecast> numbers(array);
  moves.resize(numbers.size());
  std::transform(numbers.data(), numbers.data() + numbers.size(), moves.begin(),
                 [](std::uint64_t bits) { return Move{bits}; });
  return moves;
}

}  // namespace

void bind_batch(py::module_& module) {
  using Self = Guarded<Batch>&;
  const auto make = [](const GameArgument& game, py::handle size, py::handle seed) {
    return std::make_unique<Guarded<Batch>>(
        Batch(game_of(game), whole(size, "size", kBatchSize), seed_of(seed)));
  };
  const auto step = [](Self self, const py::iterable& given) {
    const std::vector<Move> moves = moves_of(given);
    Batch::Step made = self.with([&](Batch& batch) { return batch.step(moves); });
    return py::make_tuple(to_array(std::move(made.scores)), to_array<bool>(std::move(made.done)));
  };
  const auto legal_moves = [](Self self) {
    Batch::Legal legal = self.with(&Batch::legal);
    return py::make_tuple(to_array<std::uint64_t>(std::move(legal.moves)),
                          to_array<std::int64_t>(std::move(legal.starts)));
  };
  const auto state = [](Self self, py::handle number) {
    const int index = whole<int>(number, "index", {0, self.with(&Batch::size) - 1});
    return self.with(
        [&](Batch& batch) { return StateHandle{batch.game(), batch.playthrough(index)}; });
  };
  py::class_<Guarded<Batch>>(module, "Batch", "Games that move in step, with the GIL released.")
      .def(py::init(make), py::arg("game"), py::arg("size"), py::arg("seed") = 1)
      .def("__len__", [](Self self) { return self.with(&Batch::size); })
      .def("step", step, py::arg("moves"))
      .def("legal_moves", legal_moves)
      .def("state", state, py::arg("index"))
      .def("actors", [](Self self) { return to_array<std::int64_t>(self.with(&Batch::actors)); })
      .def("random_moves",
           [](Self self) { return to_array<std::uint64_t>(self.with(&Batch::random_moves)); })
      .def("features", [](Self self) { return to_array(self.with(&Batch::features)); })
      .def("move_features", [](Self self) { return to_array(self.with(&Batch::move_features)); });
}

}  // namespace tablier::python
