#pragma once

#include "app/python/convert.hpp"
#include "search/tree/batch_search.hpp"

// A `tablier.Model` as the library takes it.

namespace tablier::python {

BatchSearchOptions search_options_of(py::handle model);

/// It may be called from any thread. The model must outlive it.
BatchEvaluator model_evaluator(const Game& game, py::handle model);

}  // namespace tablier::python
