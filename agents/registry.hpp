#pragma once

#include "agents/kind.hpp"
#include "engine/registry.hpp"

namespace tablier {

/// The kinds of agent of this program. See `game_registry`.
Registry<AgentKind>*& agent_registry();

}  // namespace tablier
