#pragma once

#include <map>
#include <string>
#include <string_view>

#include "engine/types.hpp"

// Questions about the determinizations that a seat imagines in a game with hidden cards or tiles.

namespace tablier::testing {

inline constexpr int kDeterminizationsSampled = 3000;

/// How often `viewer` imagines each hand of `holder`, as the position's `hands` field prints it.
std::map<std::string, int> sampled_hands(std::string_view game, std::string_view position,
                                         std::string_view played, Seat viewer, Seat holder);

/// Checks, all through some random games, that each view and a determinization sampled from it pass
/// the parser's tests of what is possible, and that the determinization looks the same to the seat.
void check_determinizations(std::string_view game, int games);

}  // namespace tablier::testing
