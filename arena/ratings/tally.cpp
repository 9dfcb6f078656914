#include "arena/ratings/tally.hpp"

#include <algorithm>

#include "engine/support/bits.hpp"

namespace tablier {
namespace {

/// Shares are summed in whole numbers of these parts, which no order of adding can round.
constexpr double kShareParts = 720720;

/// A player of one game, with all its seats.
struct Participant {
  int player;
  Bits seats;
};

FixedList<Participant, kMaxSeats> participants_of(const ResultRow& row, int seats) {
  FixedList<Participant, kMaxSeats> participants;
  for (Seat seat = 0; seat < seats; ++seat) {
    Participant* known = std::ranges::find(participants, row.players[seat], &Participant::player);
    if (known == participants.end()) {
      participants.push({row.players[seat], bit(seat)});
    } else {
      known->seats |= bit(seat);
    }
  }
  return participants;
}

/// Pairs of opposed seats, and the half-points that the first of each pair took.
struct Duels {
  int pairs = 0;
  int halves = 0;

  double parts() const { return kShareParts * halves / (2 * pairs); }
};

Duels duels_of(const Result& result, const Teams& teams, Bits ours, Bits theirs) {
  Duels duels;
  for (const Seat one : Each(ours)) {
    for (const Seat other : Each(theirs)) {
      if (teams[one] == teams[other]) continue;
      ++duels.pairs;
      duels.halves += static_cast<int>(result.place[one] <= result.place[other]) +
                      static_cast<int>(result.place[one] < result.place[other]);
    }
  }
  return duels;
}

/// None if all are level.
Bits last_seats(const Result& result, int seats) {
  const auto [best, worst] = std::ranges::minmax(std::span(result.place).first(seats));
  Bits last = 0;
  for (Seat seat = 0; seat < seats && worst != best; ++seat) {
    if (result.place[seat] == worst) last |= bit(seat);
  }
  return last;
}

}  // namespace

std::vector<RatedPlayer> tally_players(const PoolGames& games) {
  const std::size_t size = games.names.size();
  const TableShape& shape = games.shape;
  std::vector<RatedPlayer> players(size);
  std::vector<int> meeting_of(size * size, -1);
  for (const ResultRow& row : games.rows) {
    const auto participants = participants_of(row, shape.seats);
    for (const auto& [number, seats] : participants) {
      RatedPlayer& player = players[number];
      ++player.games;
      if (row.forfeit && (seats & last_seats(row.result, shape.seats)) != 0) ++player.forfeits;
      player.score +=
          duels_of(row.result, shape.teams, seats, first_bits(shape.seats) & ~seats).parts();
      for (const Seat seat : Each(seats)) {
        player.points_per_game += kShareParts * row.result.points[seat] / count(seats);
      }
      for (const Participant& opponent : participants) {
        const Duels duels = duels_of(row.result, shape.teams, seats, opponent.seats);
        if (opponent.player == number || duels.pairs == 0) continue;
        int& index = meeting_of[number * size + opponent.player];
        if (index < 0) {
          index = static_cast<int>(player.meetings.size());
          player.meetings.emplace_back().opponent = opponent.player;
        }
        Meeting& meeting = player.meetings[index];
        meeting.score += duels.parts();
        ++(duels.halves == duels.pairs  ? meeting.draws
           : duels.halves > duels.pairs ? meeting.wins
                                        : meeting.losses);
      }
    }
  }
  for (std::size_t number = 0; number < size; ++number) {
    RatedPlayer& player = players[number];
    player.name = games.names[number];
    player.score /= kShareParts * player.games;
    player.points_per_game /= kShareParts * player.games;
    for (Meeting& meeting : player.meetings) meeting.score /= kShareParts * meeting.games();
  }
  return players;
}

bool played_for_points(const PoolGames& games) {
  return std::ranges::any_of(games.rows, [&](const ResultRow& row) {
    return std::ranges::any_of(std::span(row.result.points).first(games.shape.seats),
                               [](int points) { return points > 1 || points < -1; });
  });
}

}  // namespace tablier
