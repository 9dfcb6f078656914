#include "agents/plugin.hpp"

#include "agents/registry.hpp"
#include "engine/support/error.hpp"
#include "engine/support/table.hpp"
#include "os/library.hpp"

namespace tablier {

struct PluginHost {
  GameRegistry* games;
  Registry<AgentKind>* agents;
};

void join_host(const PluginHost& host, void (*add)()) {
  static bool joined = false;
  if (joined) return;
  game_registry() = host.games;
  agent_registry() = host.agents;
  const std::vector<GameEntry>& games = all_games();
  const std::vector<EmbeddedFile>& pages = host.games->pages.entries();
  const std::vector<AgentKind>& kinds = all_agent_kinds();
  try {
    add();
  } catch (...) {
    host.games->games.restore(games);
    host.games->pages.restore(pages);
    host.agents->restore(kinds);
    throw;
  }
  joined = true;
}

void load_plugin(const std::string& path) {
  static std::mutex loading;
  const std::scoped_lock lock(loading);
  at_place("plug-in " + printable(path), [&] {
    if (!is_plain_file(path)) refuse("{}", path_exists(path) ? "it is not a file" : "no such file");
    const os::SharedLibrary library(path);
    if (!library.failure().empty()) {
      refuse("it can't be loaded as a shared library: {}", printable(library.failure()));
    }
    auto* const build = library.function<const char*()>("tablier_plugin_build");
    if (build == nullptr) refuse("this library is no plug-in, as it has no TABLIER_PLUGIN()");
    auto* const join = library.function<void(const PluginHost&)>("tablier_plugin_join");
    if (std::string_view(build()) != build_name() || join == nullptr) {
      refuse("it was built against Tablier {}, and this is {}; build it again against this one",
             printable(build()), build_name());
    }
    join({.games = game_registry(), .agents = agent_registry()});
  });
}

}  // namespace tablier
