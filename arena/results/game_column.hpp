#pragma once

#include <cstddef>

#include "arena/results/csv.hpp"

namespace tablier {

/// Whether the column called "game" names what was played, as "Chess" does, to judge by the rows
/// after the current one. Otherwise it numbers the games, as "3", "Game 3" and a site's IDs do.
bool column_names_games(CsvRows rows, std::size_t column);

}  // namespace tablier
