#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "arena/ratings/fit.hpp"

// What the terminal and the report page both say about ratings.

namespace tablier {

/// The game, and which of its pools this is if it has several.
std::vector<std::string> pool_titles(const Ratings& ratings);

/// Such as "4 players, 120 games in 60 sets".
std::string pool_size(const Pool& pool);

/// A rating with its sign, or "-" for none.
std::string elo_text(const RatedPlayer& player, int decimals);
/// Its margin, or what stands for one.
std::string margin_text(const RatedPlayer& player, int decimals);

/// The sentences under a pool's table: the seats' advantages, and what `*` marks.
std::vector<std::string> pool_notes(const Pool& pool);

/// The sentences under all the tables: games left out, and pools that don't compare.
std::vector<std::string> ratings_notes(const Ratings& ratings);

}  // namespace tablier
