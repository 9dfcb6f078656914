#include "app/web/player_cache.hpp"

#include <algorithm>

#include "agents/catalogue.hpp"

namespace tablier::web {

AgentMaker PlayerCache::get(const GamePtr& game, const std::string& spec, bool afresh) {
  constexpr std::size_t kMostEntries = 12;
  const auto wanted = [&](const Entry& entry) {
    return entry.game == game->info().spec && entry.spec == spec;
  };
  std::unique_lock lock(mutex_);
  const auto found = std::ranges::find_if(entries_, wanted);
  AgentMaker make = afresh || found == entries_.end() ? nullptr : found->make;
  if (!make) {
    // Loading may take minutes, as when `perfect` solves its game.
    lock.unlock();
    make = load_player(game, spec).make;
    lock.lock();
  }
  entries_.remove_if(wanted);
  entries_.push_front({game->info().spec, spec, make});
  if (entries_.size() > kMostEntries) entries_.pop_back();
  return make;
}

void PlayerCache::load(const GamePtr& game, const std::string& spec) { get(game, spec, true); }

AgentMaker PlayerCache::maker(const GamePtr& game, const std::string& spec) {
  return [this, game, spec] { return get(game, spec, false)(); };
}

Player PlayerCache::player(const GamePtr& game, const Opponent& opponent) {
  const std::string name = Spec(opponent.spec).name();
  const bool outside = std::ranges::any_of(all_agent_kinds(), [&](const AgentKind& kind) {
    return kind.name == name && kind.starts_program;
  });
  return {.name = opponent.name,
          .spec = opponent.spec,
          .make = maker(game, opponent.spec),
          .slow_to_start = outside};
}

}  // namespace tablier::web
