#include "arena/ratings/groups.hpp"

#include <algorithm>
#include <numeric>
#include <span>

#include "arena/ratings/stages.hpp"
#include "engine/support/error.hpp"

namespace tablier {
namespace {

/// For each player, one that stands for all whom games connect to it.
std::vector<int> pool_leaders(const ResultTable& table, const std::vector<Anchor>& joined) {
  std::vector<int> leader(table.names().size());
  std::iota(leader.begin(), leader.end(), 0);
  const auto root = [&](int player) {
    while (leader[player] != player) player = leader[player] = leader[leader[player]];
    return player;
  };
  for (const ResultRow& row : table.rows()) {
    for (Seat seat = 1; seat < table.shape().seats; ++seat) {
      const int first = root(row.players[0]);
      leader[root(row.players[seat])] = first;
    }
  }
  const auto root_of = [&](const Anchor& anchor) {
    return root(
        static_cast<int>(std::ranges::find(table.names(), anchor.name) - table.names().begin()));
  };
  for (const Anchor& anchor : joined) {
    const int first = root_of(joined.front());
    leader[root_of(anchor)] = first;
  }
  for (int player = 0; player < std::ssize(leader); ++player) leader[player] = root(player);
  return leader;
}

void gather_sets(std::vector<ResultRow>& rows) {
  const auto set = [](const ResultRow& row) -> std::int64_t { return row.set; };
  if (!std::ranges::is_sorted(rows, {}, set)) std::ranges::sort(rows, {}, set);
  std::int64_t next = ResultRow::kAlone;
  for (ResultRow& row : rows) {
    if (row.set < 0) row.set = next--;
  }
}

/// A relation between players, a bit for each pair.
class Reach {
 public:
  explicit Reach(int players)
      : players_(players), words_(players / 64 + 1), bits_(players * words_) {}

  void add(int from, int to) { bits_[from * words_ + to / 64] |= bit(to % 64); }
  bool leads(int from, int to) const { return has(bits_[from * words_ + to / 64], to % 64); }

  /// Adds every chain, by Warshall's method.
  void close() {
    for (int via = 0; via < players_; ++via) {
      for (int from = 0; from < players_; ++from) {
        if (!leads(from, via)) continue;
        for (int i = 0; i < words_; ++i) bits_[from * words_ + i] |= bits_[via * words_ + i];
      }
    }
  }

 private:
  int players_;
  int words_;
  std::vector<Bits> bits_;
};

}  // namespace

std::vector<PoolGames> connected_pools(const ResultTable& table,
                                       const std::vector<Anchor>& joined) {
  const std::vector<int> leader = pool_leaders(table, joined);
  std::vector<int> pool_of(leader.size(), -1);
  std::vector<int> number(leader.size(), -1);
  std::vector<PoolGames> pools;
  for (ResultRow row : table.rows()) {
    int& index = pool_of[leader[row.players[0]]];
    if (index < 0) {
      index = static_cast<int>(pools.size());
      pools.push_back({table.shape(), {}, {}});
    }
    PoolGames& pool = pools[index];
    for (int& player : std::span(row.players).first(pool.shape.seats)) {
      if (number[player] < 0) {
        number[player] = static_cast<int>(pool.names.size());
        pool.names.push_back(table.names()[player]);
      }
      player = number[player];
    }
    if (std::ssize(pool.names) > Pool::kMostPlayers) {
      refuse("{}: more than {} players are connected by games, which is the limit of one fit",
             pool.shape.game, Pool::kMostPlayers);
    }
    pool.rows.push_back(row);
  }
  for (PoolGames& pool : pools) gather_sets(pool.rows);
  return pools;
}

PoolGames as_duels(const PoolGames& games) {
  if (Sides(games.shape).size == 2) return games;
  PoolGames duels{.shape = {.game = games.shape.game}, .names = games.names, .rows = {}};
  for (const ResultRow& row : games.rows) {
    const auto places = std::span(row.result.place).first(games.shape.seats);
    const auto [first, last] = std::ranges::minmax(places);
    for (Seat one = 0; one < games.shape.seats; ++one) {
      for (Seat other = one + 1; other < games.shape.seats; ++other) {
        if (row.players[one] == row.players[other]) continue;
        if (first != last && places[one] == last && places[other] == last) continue;
        ResultRow& duel = duels.rows.emplace_back(row);
        duel.players = {row.players[one], row.players[other]};
        duel.result.place = {places[one], places[other]};
      }
    }
  }
  return duels;
}

Dominance dominance_of(const PoolGames& games) {
  const int players = static_cast<int>(games.names.size());
  const Sides sides(games.shape);
  Reach took(players);
  for (const ResultRow& row : games.rows) {
    for_each_stage(row.result, sides, [&](const Stage& stage) {
      for (const int side : Each(stage.chosen)) {
        Bits others = 0;
        for (const int other : Each(stage.field & ~bit(side))) others |= sides.seats[other];
        for (const Seat seat : Each(sides.seats[side])) {
          for (const Seat other : Each(others)) took.add(row.players[seat], row.players[other]);
        }
      }
    });
  }
  took.close();
  Dominance dominance;
  for (int player = 0; player < players; ++player) {
    int group = player;
    bool won = false;
    bool lost = false;
    for (int other = 0; other < players; ++other) {
      if (other == player) continue;
      won = won || took.leads(player, other);
      lost = lost || took.leads(other, player);
      if (other < group && took.leads(player, other) && took.leads(other, player)) group = other;
    }
    dominance.group.push_back(group);
    dominance.extreme.push_back(won == lost ? Extreme::None
                                : won       ? Extreme::WonAll
                                            : Extreme::LostAll);
  }
  return dominance;
}

}  // namespace tablier
