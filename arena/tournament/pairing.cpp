#include "arena/tournament/pairing.hpp"

#include <algorithm>
#include <utility>

#include "arena/play/digest.hpp"
#include "engine/support/error.hpp"

namespace tablier {
namespace {

constexpr std::size_t kMostTables = 200'000;

Matchup table_of(std::vector<int> players, const std::vector<std::string>& names,
                 std::uint64_t seed) {
  std::ranges::sort(players, [&](int one, int other) { return names[one] < names[other]; });
  for (const int player : players) seed = text_digest(names[player], seed);
  const bool shuffled = players.size() > 2;
  return {.players = std::move(players), .seed = seed, .shuffled = shuffled};
}

/// Adds every table that completes `chosen` with players from `next` on.
void complete_tables(const std::vector<std::string>& names, const Pairing& pairing,
                     std::vector<int>& chosen, int next, std::vector<Matchup>& tables) {
  if (std::ssize(chosen) == pairing.table_size) {
    if (tables.size() == kMostTables) {
      refuse("{} agents, {} at a time, make more than {} tables; try --gauntlet or --table-size 2",
             names.size(), pairing.table_size, kMostTables);
    }
    tables.push_back(table_of(chosen, names, pairing.seed));
    if (pairing.challengers > 0) tables.back().shared_seed = pairing.seed;
    return;
  }
  for (int player = next; player < std::ssize(names); ++player) {
    chosen.push_back(player);
    complete_tables(names, pairing, chosen, player + 1, tables);
    chosen.pop_back();
  }
}

}  // namespace

std::vector<Matchup> make_tables(const std::vector<std::string>& names, const Pairing& pairing) {
  std::vector<Matchup> tables;
  std::vector<int> chosen;
  if (pairing.challengers == 0) complete_tables(names, pairing, chosen, 0, tables);
  for (int challenger = 0; challenger < pairing.challengers; ++challenger) {
    chosen = {challenger};
    complete_tables(names, pairing, chosen, pairing.challengers, tables);
  }
  return tables;
}

}  // namespace tablier
