#pragma once

#include <memory>

#include "agents/outside/protocol.hpp"

namespace tablier {

/// How long an engine may take to start, or to get ready for a game.
Wait handshake_wait(const EngineSetup& setup);

/// An agent that asks an engine, which it starts when it is first needed.
std::unique_ptr<Agent> outside_agent(const EngineSetup& setup, const ProtocolMaker& maker);

}  // namespace tablier
