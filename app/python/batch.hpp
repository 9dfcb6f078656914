#pragma once

#include <memory>

#include "app/python/guarded.hpp"
#include "search/tree/batch_search.hpp"

namespace tablier::python {

/// Python's `Batch`. What never changes can be read without the lock.
struct BatchHandle {
  explicit BatchHandle(GameBatch made)
      : game(made.game()), size(made.size()), batch(std::move(made)) {}

  GamePtr game;
  std::size_t size;
  Guarded<GameBatch> batch;
  /// The last search, for its memory. A search takes it away, under the GIL, while it runs.
  std::unique_ptr<BatchSearch> search;
};

}  // namespace tablier::python
