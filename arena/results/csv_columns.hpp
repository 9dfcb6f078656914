#pragma once

#include <optional>
#include <string>
#include <vector>

#include "arena/results/csv.hpp"

namespace tablier {

/// Where a table of results has each thing, by its header.
struct ResultColumns {
  std::vector<std::size_t>
      players;  ///< By seat, and so are the next two, where the table has them.
  std::vector<std::size_t> places;
  std::vector<std::size_t> points;
  std::optional<std::size_t> result;
  std::optional<std::size_t> game;
  std::optional<std::size_t> set;
  std::optional<std::size_t> ending;
  std::size_t width = 0;
  std::string repeated;  ///< A name that several of these columns have.
};

/// None unless the row names two players, and a result or their places.
std::optional<ResultColumns> result_columns(const CsvRows& row);

}  // namespace tablier
