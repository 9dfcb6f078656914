#pragma once

#include <span>
#include <string>

#include "arena/ratings/result_table.hpp"
#include "arena/store/reader.hpp"

namespace tablier {

/// Adds a store's results, of all its games or of the specs in `only`. They come in the order of
/// their schedules, so that ratings don't depend on which game happened to end first.
void add_stored_results(const StoreReader& store, Results& results,
                        std::span<const std::string> only = {});

}  // namespace tablier
