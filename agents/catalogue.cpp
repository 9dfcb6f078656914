#include "agents/catalogue.hpp"

#include <algorithm>

#include "agents/reference/ladder.hpp"
#include "agents/registry.hpp"
#include "engine/support/error.hpp"
#include "engine/support/log.hpp"
#include "engine/support/name_key.hpp"
#include "engine/support/table.hpp"
#include "engine/support/text.hpp"

namespace tablier {

#define TABLIER_AGENT(kind) AgentKind kind();
#include "agents/list.inc"
#undef TABLIER_AGENT

namespace {

/// No kind has a slash or a dot in its name.
void refuse_bare_path(std::string_view spec) {
  const std::string_view name = trim(spec.substr(0, spec.find(':')));
  if (name.find_first_of("/.") == std::string_view::npos) return;
  const std::string_view prefix = name.ends_with(".safetensors") ? "best:net=" : "ugi:cmd=";
  refuse("{} is a file's name, and no agent; write {}{}", quote(name), prefix,
         printable(Spec::escape(name)));
}

const AgentKind& find_kind(const Game& game, const std::string& name) {
  std::vector<std::string> known;
  std::vector<std::string> suitable;
  for (const AgentKind& kind : all_agent_kinds()) {
    if (kind.name == name && kind.plays(game)) return kind;
    known.emplace_back(kind.name);
    if (kind.plays(game)) suitable.emplace_back(kind.name);
  }
  if (std::ranges::count(known, name) == 0) refuse_unknown("agent", name, known);
  refuse("{} does not suit {}; these agents do: {}", name, game.info().spec, join(suitable, ", "));
}

/// Ratings know a rung by its name.
void check_rung_name(const Game& game, const Player& player) {
  const ReferenceLadder* ladder =
      player.name == player.spec ? nullptr : find_ladder(game.info().spec);
  if (ladder == nullptr) return;
  if (rung_named(*ladder, player.name) != nullptr) {
    refuse("{} is the name of a rung, whose rating is fixed; choose another", quote(player.name));
  }
  if (rung_named(*ladder, player.spec) != nullptr) {
    log::warn("under another name, {} puts no ratings on the scale", player.spec);
  }
}

}  // namespace

Registry<AgentKind>*& agent_registry() {
  static Registry<AgentKind> own({
#define TABLIER_AGENT(kind) kind(),
#include "agents/list.inc"
#undef TABLIER_AGENT
  });
  static Registry<AgentKind>* in_use = &own;
  return in_use;
}

const std::vector<AgentKind>& all_agent_kinds() { return agent_registry()->entries(); }

void register_agent(const AgentKind& kind) {
  check_registered_name("agent", kind.name);
  if (kind.load == nullptr) refuse("the agent {} has no `load` in its kind", kind.name);
  agent_registry()->add(kind, [&](const AgentKind& other) {
    if (other.name != kind.name) return;
    refuse("there is already an agent called {}; choose another name", kind.name);
  });
}

Player load_player(const GamePtr& game, std::string_view spec) {
  refuse_bare_path(spec);
  Spec options(spec);
  const AgentKind& kind = find_kind(*game, options.name());
  Player player;
  player.revision = kind.revision;
  player.slow_to_start = kind.starts_program;
  kind.load(game, options, player);
  if (!player.make) fail("the `load` of the agent {} did not set player.make", kind.name);
  player.spec = options.canonical(kind.name);
  player.name = options.text("name").value_or(player.spec);
  options.finish();
  check_rung_name(*game, player);
  return player;
}

void add_player(std::vector<Player>& players, Player player) {
  const std::string name = player.name;
  // Readers of results take names in any case and spacing, so those tell no two players apart.
  const auto alike = [&](const Player& other) {
    return fold(name_key(other.name)) == fold(name_key(player.name));
  };
  for (int number = 2; std::ranges::any_of(players, alike); ++number) {
    player.name = fmt::format("{}-{}", name, number);
  }
  players.push_back(std::move(player));
}

std::vector<Player> load_players(const GamePtr& game, const std::vector<std::string>& specs) {
  std::vector<Player> players;
  for (const std::string& spec : specs) add_player(players, load_player(game, spec));
  return players;
}

}  // namespace tablier
