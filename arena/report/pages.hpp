#pragma once

#include <string>
#include <vector>

#include "arena/ratings/fit.hpp"
#include "arena/report/runs.hpp"

// The parts of a report, for `html_page` to enclose.

namespace tablier {

/// A table of agents by games, and for each pool its ratings with error bars and its heat map.
std::string ratings_html(const Ratings& ratings);

/// For each game, a table of its runs and their curves. Runs that differ only in seed have one
/// colour, a mean and a band.
std::string runs_html(const std::vector<TrainingRun>& runs);

}  // namespace tablier
