#pragma once

#include <string>
#include <vector>

#include "arena/ratings/fit.hpp"
#include "arena/store/reader.hpp"

namespace tablier {

/// Notes the anchors of a tournament in one game, in place of those of an earlier one.
void keep_anchors(const Store& store, const std::string& game, const std::vector<Anchor>& anchors);

/// Those of the last tournament in that game.
std::vector<Anchor> kept_anchors(const StoreReader& store, const std::string& game);

}  // namespace tablier
