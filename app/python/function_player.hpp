#pragma once

#include <string>

#include "agents/agent.hpp"
#include "app/python/convert.hpp"
#include "engine/game.hpp"

namespace tablier::python {

/// A player that asks a Python function for each move, from any thread. The function must outlive
/// it and its agents. What the function raises ends the match.
Player function_player(const GamePtr& game, const std::string& name, py::handle function);

}  // namespace tablier::python
