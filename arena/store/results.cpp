#include "arena/store/results.hpp"

#include <algorithm>
#include <deque>
#include <tuple>

namespace tablier {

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
  std::vector<bool> met(players.size());
  for (; !games.empty(); games.pop_front()) {
    const StoredResult& game = games.front();
    ResultTable& table = results.table({players[game.players[0]].game, game.seats, game.teams});
    ResultRow row{.result = game.result,
                  .set = results.set_number(game.set),
                  .forfeit = game.forfeited != kNobody};
    for (Seat seat = 0; seat < game.seats; ++seat) {
      const StoredPlayer& player = players[game.players[seat]];
      row.players[seat] = table.player(player.name);
      if (met[game.players[seat]]) continue;
      met[game.players[seat]] = true;
      results.overlap().add_agent(player.game, player.name,
                                  {player.spec, player.fingerprint, player.pace});
    }
    if (game.seed) results.overlap().add_seed(table, row.players, *game.seed);
    table.add(row);
  }
}

}  // namespace tablier
