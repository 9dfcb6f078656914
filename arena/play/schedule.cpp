#include "arena/play/schedule.hpp"

#include <algorithm>

namespace tablier {
namespace {

/// Numbers the teams from 0, in the order of their first seats.
Seating sides_of_seats(const GameInfo& game) {
  Seating sides{};
  int count = 0;
  for (Seat seat = 0; seat < game.seats; ++seat) {
    const auto first = std::ranges::find(game.teams, game.teams[seat]) - game.teams.begin();
    sides[seat] = first == seat ? count++ : sides[first];
  }
  return sides;
}

}  // namespace

int count_sides(const GameInfo& game) { return std::ranges::max(sides_of_seats(game)) + 1; }

Seating Matchup::seating(const GameInfo& game, std::int64_t number) const {
  std::vector<int> order = players;
  if (shuffled) Rng(derive_seed(~seed, number / set_size())).shuffle(order);
  const Seating sides = sides_of_seats(game);
  const bool by_side = set_size() <= count_sides(game);
  Seating seated{};
  for (Seat seat = 0; seat < game.seats; ++seat) {
    seated[seat] = order[((by_side ? sides[seat] : seat) + number) % set_size()];
  }
  return seated;
}

}  // namespace tablier
