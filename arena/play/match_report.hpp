#pragma once

#include <optional>
#include <string>

#include "arena/play/match.hpp"
#include "arena/ratings/sprt.hpp"

// A match in each form of output, with the sequential test that it was played under, if any.
// Every text ends with a line end.

namespace tablier {

std::string match_text(const GameInfo& game, const Match& match,
                       const std::optional<Sprt>& sprt = std::nullopt);

/// On one line. See docs/tournaments.md for the fields.
std::string match_json(const GameInfo& game, const Match& match,
                       const std::optional<Sprt>& sprt = std::nullopt);

}  // namespace tablier
