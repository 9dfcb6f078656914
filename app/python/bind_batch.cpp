#include <algorithm>

#include "app/python/actions.hpp"
#include "app/python/batch.hpp"
#include "app/python/bindings.hpp"
#include "app/python/features.hpp"
#include "engine/actions/saved.hpp"

namespace tablier::python {
namespace {

using BatchClass = Documented<BatchHandle>;

/// What each seat got of the games that a step ended, and how they ended; zeroes for the others.
struct StepResult {
  explicit StepResult(const GameBatch& batch)
      : scores{static_cast<std::size_t>(batch.size()),
               static_cast<std::size_t>(batch.game()->seats())},
        terminated(scores.rows),
        truncated(scores.rows) {
    for (const GameBatch::Ended& end : batch.ended()) {
      const Values payoff = batch.game()->payoff(end.state);
      std::copy_n(payoff.begin(), scores.columns, scores.row(end.index));
      (end.state.ending == Ending::Cap ? truncated : terminated)[end.index] = 1;
    }
  }

  Matrix<float> scores;
  std::vector<std::uint8_t> terminated;
  std::vector<std::uint8_t> truncated;
};

py::tuple step_moves(BatchHandle& self, const py::iterable& given) {
  std::vector<Move> moves;
  moves.reserve(self.size);
  for (const std::uint64_t bits : row_of<std::uint64_t>(given, "move")) moves.push_back({bits});
  StepResult made = self.batch.with([&](GameBatch& batch) {
    batch.step(moves);
    StepResult result(batch);
    for (const GameBatch::Ended& end : batch.ended()) result.terminated[end.index] = 1;
    return result;
  });
  return py::make_tuple(to_array(std::move(made.scores)),
                        to_array<bool>(std::move(made.terminated)));
}

py::tuple step_actions(BatchHandle& self, const py::iterable& given) {
  const auto step = [&self](const auto& actions) {
    return self.batch.with([&](GameBatch& batch) {
      batch.step_actions(actions);
      return StepResult(batch);
    });
  };
  StepResult made = self.game->shots() != nullptr ? step(shots_of(given, 2))
                                                  : step(row_of<Action>(given, "action"));
  return py::make_tuple(to_array(std::move(made.scores)),
                        to_array<bool>(std::move(made.terminated)),
                        to_array<bool>(std::move(made.truncated)));
}

void bind_batch_moves(BatchClass& bound) {
  using Self = BatchHandle&;
  const auto legal_moves = [](Self self) {
    require_listed(*self.game);
    GameBatch::LegalMoves legal = self.batch.with(&GameBatch::legal_moves);
    return py::make_tuple(to_array<std::uint64_t>(std::move(legal.moves)),
                          to_array<std::int64_t>(std::move(legal.starts)));
  };
  const auto random_moves = [](Self self) {
    return to_array<std::uint64_t>(self.batch.with(&GameBatch::random_moves));
  };
  const auto features = [](Self self, const FeatureSetName& name) {
    const Encoder& encoder = encoder_named(*self.game, name);
    return to_array(self.batch.with([&](const GameBatch& batch) {
      Matrix<std::uint8_t> rows{self.size, static_cast<std::size_t>(encoder.shape().inputs)};
      for (int index = 0; index < batch.size(); ++index) {
        write_features(*self.game, encoder, batch.playthrough(index).state(), rows.row(index));
      }
      return rows;
    }));
  };
  const auto move_features = [](Self self, const FeatureSetName& name) {
    require_listed(*self.game);
    MoveRows rows(encoder_named(*self.game, name));
    return to_array(self.batch.with([&](GameBatch& batch) {
      for (int index = 0; index < batch.size(); ++index) {
        rows.add(batch.playthrough(index).state(), batch.legal_moves().of(index));
      }
      return rows.padded();
    }));
  };
  bound.def("step", step_moves, py::arg("moves"))
      .def("legal_moves", legal_moves)
      .def("random_moves", random_moves)
      .def("features", features, py::arg("feature_set") = py::none())
      .def("move_features", move_features, py::arg("feature_set") = py::none());
}

void bind_batch_actions(BatchClass& bound) {
  using Self = BatchHandle&;
  const auto observer = [](std::vector<float> (GameBatch::*observe)(std::optional<Seat>)) {
    return [observe](Self self, py::handle given) {
      const std::optional<Seat> seat = seat_of(*self.game, given);
      return to_array<float>(
          self.batch.with([&](GameBatch& batch) { return (batch.*observe)(seat); }),
          observations_shape(*layout_for(*self.game), {self.size}));
    };
  };
  const auto masks = [](Self self) {
    std::vector<std::uint8_t> cells = self.batch.with(&GameBatch::action_masks);
    const std::size_t width = cells.size() / self.size;
    return to_array<bool>(std::move(cells), {self.size, width});
  };
  const auto random_actions = [](Self self) {
    return to_array<std::int32_t>(self.batch.with(&GameBatch::random_actions));
  };
  bound.def("step_actions", step_actions, py::arg("actions"))
      .def("action_masks", masks)
      .def("random_actions", random_actions)
      .def("observations", observer(&GameBatch::observations), py::arg("seat") = py::none())
      .def("final_observations", observer(&GameBatch::final_observations),
           py::arg("seat") = py::none());
}

}  // namespace

void bind_batch(py::module_& module) {
  using Self = BatchHandle&;
  const auto make = [](const GameArgument& game, py::handle size, py::handle seed) {
    return std::make_unique<BatchHandle>(GameBatch(
        game_of(game), whole<int>(size, "size", {1, GameBatch::kMostGames}), seed_of(seed)));
  };
  const auto state = [](Self self, py::handle number) {
    const int index = whole<int>(number, "index", {0, static_cast<int>(self.size) - 1});
    return self.batch.with([&](const GameBatch& batch) {
      return StateHandle{self.game, batch.playthrough(index), std::nullopt, batch.path(index)};
    });
  };
  const auto actors = [](Self self) {
    return to_array<std::int64_t>(self.batch.with([](const GameBatch& batch) {
      std::vector<std::int64_t> seats(batch.size());
      for (int i = 0; i < batch.size(); ++i) seats[i] = batch.playthrough(i).state().actor();
      return seats;
    }));
  };
  const auto write = [](Self self) {
    return self.batch.with([](const GameBatch& batch) { return saved_text(batch); });
  };
  const auto read = [](const std::string& text) {
    return std::make_unique<BatchHandle>(parse_saved_batch(text));
  };
  BatchClass bound(module, "Batch");
  bound.init(py::init(make), py::arg("game"), py::arg("size"), py::arg("seed") = 1)
      .pickle(write, read)
      .def_property_readonly("game", [](Self self) { return GameHandle{self.game}; })
      .def("__len__", [](Self self) { return self.size; })
      .def("state", state, py::arg("index"))
      .def("actors", actors);
  bind_batch_moves(bound);
  bind_batch_actions(bound);
}

}  // namespace tablier::python
