#pragma once

#include <string>
#include <string_view>

#include "engine/record.hpp"

namespace tablier {

inline constexpr int kRecordVersion = 1;

/// A record as one line of JSON, with its line end.
std::string json_line(const GameRecord& record);

/// How much of a record is wanted.
enum class Reading : std::uint8_t {
  Whole,
  Results,  ///< All but the moves, which are neither read nor checked.
};

/// Refuses a line that is no record, or is of a newer version. The moves are not checked.
GameRecord parse_json_line(std::string_view line, Reading reading = Reading::Whole);

}  // namespace tablier
