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
  results.next_source();
  for (; !games.empty(); games.pop_front()) {
    const StoredResult& game = games.front();
    ResultTable& table = results.table({players[game.players[0]].game, game.seats, game.teams});
    ResultRow row{.result = game.result, .set = results.set_number(game.set)};
    for (Seat seat = 0; seat < game.seats; ++seat) {
      row.players[seat] = table.player(players[game.players[seat]].name);
    }
    table.add(row);
  }
}

}  // namespace tablier
