#include "app/web/opponents.hpp"

#include <algorithm>

#include "agents/catalogue.hpp"
#include "engine/support/error.hpp"
#include "engine/support/text.hpp"

namespace tablier::web {
namespace {

constexpr int kLevels = 10;

/// The kinds that any request may seat. A kind is left out until it is known to be harmless:
/// outside engines start programs, and `perfect` may take minutes and gigabytes to solve its game.
constexpr std::array<std::string_view, 11> kOffered{"random",     "greedy", "policy", "mcts",
                                                    "puct",       "gumbel", "ismcts", "alphabeta",
                                                    "expectimax", "shots",  "best"};

}  // namespace

std::vector<Opponent> opponents_for(const Game& game, const SiteOptions& options) {
  std::vector<Opponent> list;
  for (int level = 1; level <= kLevels; ++level) {
    list.push_back({.id = fmt::format("level-{}", level),
                    .name = fmt::format("Level {}", level),
                    .group = "Levels",
                    .spec = fmt::format("best:level={}", level)});
  }
  if (!options.run.empty()) {
    list.push_back({.id = "run",
                    .name = "The run's latest network",
                    .group = "From the command line",
                    .spec = "best:net=" + Spec::escape(options.run + "/latest.safetensors")});
  }
  for (std::size_t i = 0; i < options.agents.size(); ++i) {
    Spec spec(options.agents[i]);
    const bool suits = std::ranges::any_of(all_agent_kinds(), [&](const AgentKind& kind) {
      return kind.name == spec.name() && kind.plays(game);
    });
    if (!suits) continue;
    list.push_back({.id = fmt::format("agent-{}", i + 1),
                    .name = spec.text("name").value_or(options.agents[i]),
                    .group = "From the command line",
                    .spec = options.agents[i]});
  }
  for (const AgentKind& kind : all_agent_kinds()) {
    const std::string name(kind.name);
    if (!kind.plays(game) || std::ranges::count(kOffered, kind.name) == 0) continue;
    list.push_back({.id = name, .name = name, .group = "Built-in agents", .spec = name});
  }
  return list;
}

Player load_opponent(const GamePtr& game, const SiteOptions& options, const std::string& id) {
  const std::vector<Opponent> list = opponents_for(*game, options);
  const auto found = std::ranges::find(list, id, &Opponent::id);
  if (found == list.end()) {
    refuse(
        "{} is not an opponent for {}; to seat an agent of your own, start the server with "
        "--agent",
        quote(id), game->info().spec);
  }
  Player player = load_player(game, found->spec);
  player.name = found->name;
  return player;
}

void check_agents(const SiteOptions& options) {
  std::vector<std::string> known;
  for (const AgentKind& kind : all_agent_kinds()) known.emplace_back(kind.name);
  std::vector<std::string> named = options.agents;
  named.push_back(options.analyst);
  for (const std::string& agent : named) {
    const std::string name = Spec(agent).name();
    if (std::ranges::count(known, name) == 0) refuse_unknown("agent", name, known);
  }
}

}  // namespace tablier::web
