#pragma once

#include <string>
#include <vector>

#include "arena/ratings/fit.hpp"

namespace tablier {

/// The rungs of the game's reference ladder that have played in `table`, at their ratings.
std::vector<Anchor> rung_anchors(const ResultTable& table);

/// Whether it won or lost nearly everything, so that little ties its rating to the others.
bool is_lopsided(const Pool& pool, const RatedPlayer& player);

/// One sentence for each anchor that won or lost nearly everything, with what to use instead.
/// Rungs get one only if they all did: any of them that lies near the others fixes the scale.
std::vector<std::string> anchor_warnings(const Pool& pool);

/// Logs those of every pool.
void warn_of_anchors(const Ratings& ratings);

/// Names the scale of a training run that rates itself against these agents, the first at 0.
std::string scale_of_anchors(const std::vector<std::string>& anchors);

}  // namespace tablier
