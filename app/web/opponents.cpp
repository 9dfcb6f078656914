#include "app/web/opponents.hpp"

#include <algorithm>

#include "agents/best/levels.hpp"
#include "agents/catalogue.hpp"
#include "arena/report/runs.hpp"
#include "engine/catalogue.hpp"
#include "engine/story/message.hpp"
#include "engine/support/error.hpp"
#include "engine/support/text.hpp"

namespace tablier::web {
namespace {

/// The kinds that any request may seat. A kind is left out until it is known to be harmless:
/// outside engines start programs, and `perfect` may take minutes and gigabytes to solve its game.
constexpr std::array<std::string_view, 11> kOffered{"random",     "greedy", "policy", "mcts",
                                                    "puct",       "gumbel", "ismcts", "alphabeta",
                                                    "expectimax", "shots",  "best"};

/// Whether the run's networks are for this game, under any options that keep its seats.
bool run_suits(const std::string& folder, const Game& game) {
  try {
    const GamePtr trained = load_game(read_training_run(folder).game);
    return trained->info().entry.name == game.info().entry.name && trained->seats() == game.seats();
  } catch (const InputError&) {
    return false;
  }
}

void add_stored_players(const Game& game, const std::string& db, std::vector<Opponent>& list) {
  const StoreReader store(db);
  for (std::size_t place = 0; place < store.players().size(); ++place) {
    const StoredPlayer& player = store.players()[place];
    const std::string id = stored_opponent_id(player, place);
    if (player.game != game.info().spec || id.empty()) continue;
    list.push_back({id, player.name, tr("From the tournament"), player.spec});
  }
}

}  // namespace

std::string stored_opponent_id(const StoredPlayer& player, std::size_t place) {
  // The store may come from anyone. Of these kinds' keys, only `net` names a file.
  try {
    Spec spec(player.spec);
    const bool offered =
        std::ranges::count(kOffered, spec.name()) > 0 || spec.name() == "reference";
    const bool harmless = offered && spec.text("net").value_or("shipped") == "shipped";
    return harmless ? fmt::format("stored-{}", place + 1) : "";
  } catch (const InputError&) {
    return "";
  }
}

std::vector<Opponent> opponents_for(const Game& game, const SiteOptions& options) {
  std::vector<Opponent> list;
  const std::span<const int> ratings = level_ratings(game);
  for (int level = 1; level <= kTopLevel; ++level) {
    list.push_back({.id = fmt::format("level-{}", level),
                    .name = fmt::format("Level {}", level),
                    .group = tr("Levels"),
                    .spec = fmt::format("best:level={}", level),
                    .title = level_title(level)});
    if (!ratings.empty()) list.back().elo = ratings[level - 1];
  }
  if (is_given(options.run) && run_suits(options.run, game)) {
    list.push_back({.id = "run",
                    .name = "The run's latest network",
                    .group = tr("From the command line"),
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
                    .group = tr("From the command line"),
                    .spec = options.agents[i]});
  }
  if (is_given(options.db)) add_stored_players(game, options.db, list);
  for (const AgentKind& kind : all_agent_kinds()) {
    const std::string name(kind.name);
    if (!kind.plays(game) || std::ranges::count(kOffered, kind.name) == 0) continue;
    list.push_back({.id = name, .name = name, .group = tr("Built-in agents"), .spec = name});
  }
  return list;
}

Opponent find_opponent(const Game& game, const SiteOptions& options, const std::string& id) {
  const std::vector<Opponent> list = opponents_for(game, options);
  const auto found = std::ranges::find(list, id, &Opponent::id);
  if (found == list.end()) {
    refuse(
        "{} is not an opponent for {}; to seat an agent of your own, start the server with "
        "--agent",
        quote(id), game.info().spec);
  }
  return *found;
}

Player load_opponent(const GamePtr& game, const SiteOptions& options, const std::string& id) {
  const Opponent opponent = find_opponent(*game, options, id);
  Player player = load_player(game, opponent.spec);
  player.name = opponent.name;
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
