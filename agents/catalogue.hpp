#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "agents/kind.hpp"

namespace tablier {

/// The built-in kinds of agent, in the order of `agents/list.inc`, then those that were registered.
const std::vector<AgentKind>& all_agent_kinds();

/// Adds a kind to the list. Refuses a name that is taken. The texts that `kind` points to must last
/// as long as the program.
void register_agent(const AgentKind& kind);

/// The player of a spec. Refuses an unknown kind or key, and a kind that doesn't suit the game.
Player load_player(const GamePtr& game, std::string_view spec);

/// Appends a player. Equal names get numbers: `random`, `random-2`.
void add_player(std::vector<Player>& players, Player player);

/// The players of several specs, in order, and named as by `add_player`.
std::vector<Player> load_players(const GamePtr& game, const std::vector<std::string>& specs);

}  // namespace tablier
