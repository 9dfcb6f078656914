#pragma once

#include <string_view>
#include <vector>

#include "engine/game.hpp"

namespace tablier {

/// The built-in games, in the order of `engine/games/list.inc`.
const std::vector<GameEntry>& all_games();

/// The built-in game of a name or an alias. Refuses any other, suggesting the nearest.
const GameEntry& find_game(std::string_view name);

/// The built-in game of a spec, such as "pachisi:players=2".
GamePtr load_game(std::string_view spec);

/// Any game, built in or not. The spec's name is not looked at.
GamePtr load_game(const GameEntry& entry, std::string_view spec);

/// The game's page of the manual, in Markdown, or nothing if it has none.
std::string_view rules_page(const GameEntry& entry);

}  // namespace tablier
