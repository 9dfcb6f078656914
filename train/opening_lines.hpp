#pragma once

#include <string>
#include <string_view>

#include "engine/playthrough.hpp"
#include "train/config.hpp"

// A run's openings as it stores them and sends them to its ranks: a line for each, of a position,
// a tab, and the moves that are played from it.

namespace tablier {

/// Reads the file of `selfplay.openings` as a match would. Gives "" if none is named.
std::string read_opening_lines(const Game& game, const SelfPlayConfig& config);

Playthrough play_opening_line(const Game& game, std::string_view line);

}  // namespace tablier
