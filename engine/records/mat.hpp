#pragma once

#include <span>
#include <string>

#include "engine/record.hpp"

namespace tablier {

/// Games of backgammon as one money session in Jellyfish's `.mat` format, which GNU Backgammon
/// imports. Each player keeps one column, whichever seat it has.
///
/// Checks every move. Refuses another game, a start from a set-up position and a third player, none
/// of which the format can hold.
std::string mat_text(std::span<const GameRecord> games);

}  // namespace tablier
