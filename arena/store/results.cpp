#include "arena/store/results.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <set>
#include <tuple>

#include "engine/support/log.hpp"

namespace tablier {
namespace {

/// Each player's name, as an earlier source has spelled it. Within one store, two spellings are two
/// agents.
std::vector<std::string> rated_names(const StoreReader& store, Spellings& spellings) {
  std::map<std::string, std::set<std::string>> alike;
  for (const StoredPlayer& player : store.players())
    alike[name_key(player.name)].insert(player.name);
  std::vector<std::string> names;
  for (const StoredPlayer& player : store.players()) {
    std::string warning;
    const bool alone = alike[name_key(player.name)].size() == 1;
    names.push_back(alone ? spellings.meet(player.name, warning).first : player.name);
    if (!warning.empty()) log::warn("{}: {}", store.path(), warning);
  }
  return names;
}

}  // namespace

void add_stored_results(const StoreReader& store, Results& results,
                        std::span<const std::string> only) {
  const std::vector<StoredPlayer>& players = store.players();
  std::deque<StoredResult> games;
  store.for_each_result([&](const StoredResult& game) {
    if (only.empty() || std::ranges::count(only, players[game.players[0]].game) > 0) {
      games.push_back(game);
    }
  });
  std::ranges::sort(games, [](const StoredResult& one, const StoredResult& other) {
    return std::tie(one.set, one.players) < std::tie(other.set, other.players);
  });
  results.next_source(store.path());
  const std::vector<std::string> names = rated_names(store, results.player_names());
  std::vector<bool> met(players.size());
  for (; !games.empty(); games.pop_front()) {
    const StoredResult& game = games.front();
    ResultTable& table = results.table({players[game.players[0]].game, game.seats, game.teams});
    ResultRow row{.result = game.result,
                  .set = results.set_number(game.set),
                  .forfeit = game.forfeited != kNobody};
    for (Seat seat = 0; seat < game.seats; ++seat) {
      const StoredPlayer& player = players[game.players[seat]];
      row.players[seat] = table.player(names[game.players[seat]]);
      if (met[game.players[seat]]) continue;
      met[game.players[seat]] = true;
      results.overlap().add_agent(player.game, player.name,
                                  {player.spec, player.fingerprint, player.pace, player.revision});
    }
    if (game.seed) results.overlap().add_seed(table, row.players, *game.seed);
    table.add(row);
  }
}

}  // namespace tablier
