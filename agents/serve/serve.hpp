#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "agents/agent.hpp"
#include "engine/game.hpp"

namespace tablier {

/// One of our agents, offered to another program.
struct EngineOffer {
  GamePtr game;
  std::string agent;
  std::uint64_t seed = 1;
  /// The host's next line, without its end; nothing once there are no more.
  std::function<std::optional<std::string>()> read;
  /// Sends a line at once. Called from two threads, but never from both at a time.
  std::function<void(std::string_view)> write;
  /// If set, it makes the agent that `agent` names, which so need not be a spec.
  AgentMaker make{};
};

/// A `read` and a `write` for the standard streams. The second never throws, as the thread of a
/// search calls it: a failure stays marked on `stdout`.
std::optional<std::string> read_host_line();
void write_at_once(std::string_view line);

/// Speaks UGI, or Hub 2 if the first line is `hub`, until `quit` or the end of the input. A bad
/// line is answered with an error. Refuses a bad agent, and Hub in any game but dames.
void serve_engine(const EngineOffer& offer);

}  // namespace tablier
