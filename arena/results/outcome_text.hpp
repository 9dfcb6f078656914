#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "engine/types.hpp"

namespace tablier {

/// How a game of two sides came out, as a score sheet says it.
enum class Verdict : std::uint8_t { FirstWon, SecondWon, Drawn, Unfinished };

/// Reads both scores, as in `1-0`, `2-0`, `1-1` and `½-½`, or the first side's alone, as in `1` and
/// `0,5`. `*`, `0-0` and nothing at all are unfinished. Any other text gives none.
std::optional<Verdict> read_verdict(std::string_view text);

/// None for an unfinished game.
std::optional<Result> result_of(Verdict verdict);

}  // namespace tablier
