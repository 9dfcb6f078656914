#pragma once

#include <string>
#include <string_view>

#include "engine/record.hpp"

// The tags that PDN and PGN share.

namespace tablier {

/// The limits on one game, in either format.
inline constexpr std::size_t kMostTags = 500;
inline constexpr std::size_t kMostTagBytes = std::size_t{1} << 16;
inline constexpr std::size_t kMostVariationDepth = 100;

/// What the Date tag holds when the date is not known.
inline constexpr std::string_view kUnknownDate = "????.??.??";

/// The message for a tag whose value is past `kMostTagBytes`.
std::string tag_too_long(std::string_view name);

/// `[Name "value"]` and a line end. Whatever the value holds, it stays text on one line.
/// Refuses a value that is too long to be read back.
std::string tag_line(std::string_view name, std::string_view value);

/// The tags of a game between two sides: the usual seven, then whatever else the record holds but
/// for its start. `result` is spelled as the format has it.
std::string tag_section(const GameRecord& record, std::string_view result);

/// Whether a tag stands for a field of a record, and so is not among its `tags`. Seed and Set do
/// only with a number: clubs use those names too.
bool is_field_tag(std::string_view name, std::string_view value);

}  // namespace tablier
