#pragma once

#include <string>
#include <vector>

#include "agents/agent.hpp"

namespace tablier::web {

/// What the command line lets the page use.
struct SiteOptions {
  std::vector<std::string> agents{};
  std::string analyst = "best";  ///< Gives hints and reviews.
  std::string db{};
  std::string run{};
  std::optional<std::uint64_t> seed{};
};

/// An agent that a request may seat, by its id. Requests never give specs, which can name files
/// and commands.
struct Opponent {
  std::string id;
  std::string name;
  std::string group;
  std::string spec;
};

/// The levels, the built-in agents that suit the game, and those of the command line.
std::vector<Opponent> opponents_for(const Game& game, const SiteOptions& options);

/// Refuses an id that is not on that list.
Player load_opponent(const GamePtr& game, const SiteOptions& options, const std::string& id);

/// Refuses an opponent or an analyst of an unknown kind. Its keys are read when it is first used.
void check_agents(const SiteOptions& options);

}  // namespace tablier::web
