// Tournaments and tests between players of known strength. Run with -s to see the figures.

#include <algorithm>
#include <cmath>
#include <numeric>

#include "arena/ratings/elo.hpp"
#include "arena/ratings/fit.hpp"
#include "arena/ratings/sprt.hpp"
#include "engine/support/random.hpp"
#include "tests/support/checks.hpp"

namespace tablier::testing {
namespace {

constexpr int kTrials = 2000;

/// A kind of tournament among five players, who are drawn at random for each set.
struct Simulated {
  TableShape shape;
  int sides;
  int sets;
  double shared_luck = 0;  ///< The chance that a side has the luck that it had all through the set.
  double draw_band = 0;    ///< With two sides, half the chance of a draw.
  bool winner_only = false;
};

using BySide = std::array<double, kMaxSeats>;

/// Ranking by strength plus Gumbel noise samples the Plackett-Luce model.
Result simulated_result(const Simulated& kind, const BySide& strength, const BySide& luck) {
  Result result;
  for (Seat seat = 0; seat < kind.shape.seats; ++seat) {
    const int side = kind.shape.teams[seat];
    for (int other = 0; other < kind.sides; ++other) {
      if (strength[other] + luck[other] > strength[side] + luck[side]) ++result.place[seat];
    }
    if (kind.winner_only && result.place[seat] > 1) result.place[seat] = 1;
  }
  // Draws take as much from the wins as from the losses, which leaves the expected score.
  const double expected = 1 / (1 + std::exp(strength[1] - strength[0]));
  const double drawn = 1 / (1 + std::exp(luck[0] - luck[1]));
  const double band = std::min({kind.draw_band, expected, 1 - expected});
  return std::abs(drawn - expected) < band ? Result{} : result;
}

void simulate_set(const Simulated& kind, const std::array<double, 5>& elos, int set, Rng& rng,
                  ResultTable& table) {
  constexpr BySide kSeatElo{30, -30, 15, -15};
  const int seats = kind.shape.seats;
  std::array entrants{0, 1, 2, 3, 4};
  rng.shuffle(entrants);
  BySide set_luck{};
  for (int side = 0; side < kind.sides; ++side) set_luck[side] = rng.gumbel();
  for (int turn = 0; turn < kind.sides; ++turn) {
    ResultRow row{.set = set};
    BySide strength{};
    BySide luck = set_luck;
    for (Seat seat = 0; seat < seats; ++seat) {
      row.players[seat] = entrants[(seat + turn) % seats];
      const int side = kind.shape.teams[seat];
      strength[side] +=
          (elos[row.players[seat]] + kSeatElo[side]) * kind.sides / seats / kEloPerLogit;
    }
    if (rng.uniform() >= kind.shared_luck) {
      for (int side = 0; side < kind.sides; ++side) luck[side] = rng.gumbel();
    }
    row.result = simulated_result(kind, strength, luck);
    table.add(row);
  }
}

/// How often a player's 95% interval holds its true rating.
double coverage_of(const Simulated& kind) {
  Rng rng(7);
  int covered = 0;
  for (int trial = 0; trial < kTrials; ++trial) {
    ResultTable table(kind.shape);
    std::array<double, 5> elos{};
    for (int player = 0; player < 5; ++player) {
      elos[table.player(std::to_string(player))] = 100 * rng.normal();
    }
    for (int set = 0; set < kind.sets; ++set) simulate_set(kind, elos, set, rng, table);
    const double mean = std::accumulate(elos.begin(), elos.end(), 0.0) / 5;
    const Ratings ratings = fit_ratings(table);
    for (const RatedPlayer& player : ratings.pools[0].players) {
      if (std::abs(*player.elo - (elos[table.player(player.name)] - mean)) < *player.error)
        ++covered;
    }
  }
  return covered / (5.0 * kTrials);
}

void check_coverage(const Simulated& kind) {
  const double coverage = coverage_of(kind);
  CHECK_MESSAGE(std::abs(coverage - 0.95) <= 0.02, kind.shape.game, ": ", coverage);
}

TEST_CASE("ratings: 95% margins cover the truth 93-97% of the time, with two seats") {
  check_coverage({.shape = {"two seats"}, .sides = 2, .sets = 40});
  check_coverage(
      {.shape = {"draws"}, .sides = 2, .sets = 100, .shared_luck = 0.7, .draw_band = 0.15});
}

TEST_CASE("ratings: 95% margins cover the truth 93-97% of the time, with four seats") {
  check_coverage({.shape = {"four places", 4}, .sides = 4, .sets = 40, .shared_luck = 0.5});
  check_coverage({.shape = {"one winner", 4}, .sides = 4, .sets = 40, .winner_only = true});
}

TEST_CASE("ratings: 95% margins cover the truth 93-97% of the time, with teams") {
  check_coverage({.shape = {"teams", 4, kFacingTeams}, .sides = 2, .sets = 80, .shared_luck = 0.7});
}

/// How often a test accepts H1, when two games in five are draws and the lead is `elo`.
double share_accepting_h1(const Sprt& sprt, double elo) {
  const double lead = elo / (2 * kEloPerLogit);
  const double score = sprt.model == SprtModel::Logistic
                           ? score_of_elo(elo)
                           : 0.5 + lead * std::sqrt(0.15 / (1 + lead * lead));
  Rng rng(11);
  const auto game = [&] {
    const double luck = rng.uniform();
    return luck < 0.4 ? 0.5 : static_cast<double>(luck < score + 0.2);
  };
  int accepted = 0;
  for (int trial = 0; trial < kTrials; ++trial) {
    SetScores scores(2);
    SprtVerdict verdict = SprtVerdict::Undecided;
    while (verdict == SprtVerdict::Undecided) {
      const double first = game();
      scores.add((first + game()) / 2);
      verdict = sprt.verdict(sprt.llr(scores));
    }
    if (verdict == SprtVerdict::AcceptH1) ++accepted;
  }
  return 1.0 * accepted / kTrials;
}

TEST_CASE("sprt: each wrong verdict comes about 5 times in 100") {
  for (const Sprt& sprt : {parse_sprt("0,70"), parse_sprt("0,50", "logistic")}) {
    // Three standard errors, and the little by which overshooting a bound lowers the rate.
    const double alpha = share_accepting_h1(sprt, sprt.elo0);
    const double beta = 1 - share_accepting_h1(sprt, sprt.elo1);
    CHECK_MESSAGE((std::min(alpha, beta) > 0.028 && std::max(alpha, beta) < 0.065),
                  "rates: ", alpha, ", ", beta);
  }
}

}  // namespace
}  // namespace tablier::testing
