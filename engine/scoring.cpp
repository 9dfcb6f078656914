#include "engine/scoring.hpp"

#include <algorithm>
#include <cmath>

namespace tablier {
namespace {

/// Each seat's mean over its opponents, given the share of `one` against `other`.
template <class Share>
Values mean_shares(int seats, const Teams& teams, const Share& share) {
  Values sums{};
  Values opponents{};
  for (Seat one = 0; one < seats; ++one) {
    for (Seat other = one + 1; other < seats; ++other) {
      if (teams[one] == teams[other]) continue;
      const float taken = share(one, other);
      sums[one] += taken;
      sums[other] += 1 - taken;
      ++opponents[one];
      ++opponents[other];
    }
  }
  for (Seat seat = 0; seat < seats; ++seat) sums[seat] /= opponents[seat];
  return sums;
}

}  // namespace

Values scores_of(const Result& result, int seats, const Teams& teams) {
  return mean_shares(seats, teams, [&](Seat one, Seat other) {
    if (result.place[one] == result.place[other]) return 0.5F;
    return result.place[one] < result.place[other] ? 1.0F : 0.0F;
  });
}

Values scores_of(const Strengths& strengths, int seats, const Teams& teams) {
  return mean_shares(seats, teams, [&](Seat one, Seat other) {
    return 1 / (1 + std::exp(strengths[other] - strengths[one]));
  });
}

bool is_draw(const Result& result, int seats) {
  return std::count(result.place.begin(), result.place.begin() + seats, result.place[0]) == seats;
}

bool won_outright(const Result& result, Seat seat, int seats, const Teams& teams) {
  for (Seat other = 0; other < seats; ++other) {
    if (teams[other] != teams[seat] && result.place[other] <= result.place[seat]) return false;
  }
  return true;
}

Result lost_by(Seat loser, const Teams& teams) {
  Result result;
  for (Seat seat = 0; seat < kMaxSeats; ++seat) {
    const bool lost = teams[seat] == teams[loser];
    result.place[seat] = lost ? 1 : 0;
    result.points[seat] = lost ? -1 : 1;
  }
  return result;
}

}  // namespace tablier
