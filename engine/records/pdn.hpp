#pragma once

#include <string>
#include <string_view>

#include "engine/records/reader.hpp"

// Portable Draughts Notation 3.0, for dames.

namespace tablier {

/// Reads the games of a decoded text. Variations are checked, then dropped with their comments.
void read_pdn(std::string_view name, std::string_view text, const RecordVisitor& visitor);

/// A game with the empty line that follows it. Refuses a record of any game but dames.
std::string pdn_text(const GameRecord& record);

/// The tag that keeps the moves made after a draw rule had ended the game.
inline constexpr std::string_view kPlayedOnTag = "PlayedOn";

}  // namespace tablier
