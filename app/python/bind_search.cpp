#include "app/python/actions.hpp"
#include "app/python/batch.hpp"
#include "app/python/bindings.hpp"
#include "app/python/model.hpp"

namespace tablier::python {
namespace {

std::vector<float> numbers_of(const py::object& given) {
  const py::array_t<float, py::array::c_style | py::array::forcecast> array(given);
  return {array.data(), array.data() + array.size()};
}

py::tuple run_search(BatchHandle& self, py::handle model, py::handle given_seed) {
  const BatchSearchOptions options = search_options_of(model);
  const std::uint64_t seed = seed_of(given_seed);
  std::unique_ptr<BatchSearch> search = std::move(self.search);
  if (search == nullptr || search->options() != options) {
    search = std::make_unique<BatchSearch>(self.game, options);
  }
  const BatchEvaluator evaluate = model_evaluator(*self.game, model);
  // They are copies, so that the function may use the batch.
  const std::vector<SearchRoot> roots =
      self.batch.with([seed](const GameBatch& batch) { return roots_of(batch, seed); });
  BatchSearchResult found = [&] {
    const py::gil_scoped_release released;
    return search->search(roots, evaluate);
  }();
  const std::size_t actions = search->layout().actions();
  const std::size_t seats = self.game->seats();
  self.search = std::move(search);
  return py::make_tuple(to_array<std::int32_t>(std::move(found.action)),
                        to_array<float>(std::move(found.policy), {self.size, actions}),
                        to_array<float>(std::move(found.value), {self.size, seats}),
                        to_array<std::int32_t>(std::move(found.visits), {self.size, actions}));
}

}  // namespace

BatchSearchOptions search_options_of(py::handle model) {
  return {.kind = model.attr("kind").cast<std::string>() == "puct" ? SearchKind::Puct
                                                                   : SearchKind::Gumbel,
          .simulations = whole<int>(py::getattr(model, "sims"), "sims",
                                    {0, BatchSearchOptions::kMostSimulations}),
          .noise = model.attr("noise").cast<float>(),
          .considered = whole<int>(py::getattr(model, "width"), "width", {1, kMaxActions})};
}

BatchEvaluator model_evaluator(const Game& game, py::handle model) {
  const std::vector<std::size_t> one = observations_shape(*layout_for(game), {1});
  return [one, model, seats = game.seats()](Leaves leaves) {
    std::vector<std::size_t> shape = one;
    shape[0] = leaves.size;
    const std::size_t actions = leaves.masks.size() / leaves.size;
    const py::gil_scoped_acquire held;
    const py::tuple answer =
        model.attr("_answer")(to_array<float>(std::move(leaves.observations), shape),
                              to_array<bool>(std::move(leaves.masks), {shape[0], actions}), seats);
    return Evaluations{.logits = numbers_of(answer[0]), .values = numbers_of(answer[1])};
  };
}

void bind_search(py::module_& module) { module.def("search", run_search); }

}  // namespace tablier::python
