#pragma once

#include <string>

#include "arena/ratings/fit.hpp"

// Ratings in each form of output. Every text ends with a line end.

namespace tablier {

/// Whether the text has crosstables: by default, for pools narrow enough for a terminal.
enum class Crosstables : std::uint8_t { IfSmall, Always };

std::string ratings_text(const Ratings& ratings, Crosstables crosstables = Crosstables::IfSmall);

/// A row for each player of each pool.
std::string ratings_csv(const Ratings& ratings);

/// A row for each player and each of its opponents.
std::string crosstable_csv(const Ratings& ratings);

/// `{"pools": [{"game", "players": [{"name", "elo", "error", "games", ...}]}], ...}`, on one line.
std::string ratings_json(const Ratings& ratings);

}  // namespace tablier
