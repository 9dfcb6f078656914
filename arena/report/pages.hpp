#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "arena/ratings/fit.hpp"
#include "arena/report/runs.hpp"

// The parts of a report, for `html_page` to enclose.

namespace tablier {

/// A table of agents by games, and for each pool its ratings with error bars and its heat map.
std::string ratings_html(const Ratings& ratings);

/// For each game, a table of its runs and their curves. Runs that differ only in seed have one
/// colour, a mean and a band. The page opens with the metric `by` along the curves.
std::string runs_html(const std::vector<TrainingRun>& runs, std::string_view by = "generation");

}  // namespace tablier
