#include "engine/games/pucks/physics.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "engine/catalogue.hpp"
#include "engine/games/pucks/trajectory.hpp"
#include "tests/support/checks.hpp"

namespace tablier::pucks {
namespace {

constexpr Board kRink{.width = 2000 * kMm, .length = 4000 * kMm, .diameter = 50 * kMm};

Spot mm(double x, double y) {
  return {static_cast<int>(std::lround(x * kMm)), static_cast<int>(std::lround(y * kMm))};
}

bool near(Spot one, Spot other) {
  return std::abs(one.x - other.x) <= 1 && std::abs(one.y - other.y) <= 1;
}

/// Where a disc is and how it moves, just after `time` or just before it.
std::pair<Vector, Vector> motion_at(const std::vector<Segment>& path, Vector rest, double time,
                                    bool after) {
  for (const Segment& segment : path) {
    if (after ? time < segment.begin : time <= segment.begin) return {segment.from, {0, 0}};
    if (after ? time >= segment.end : time > segment.end) continue;
    const double elapsed = time - segment.begin;
    const Vector change =
        (segment.final_velocity - segment.velocity) * (elapsed / (segment.end - segment.begin));
    return {segment.from + ((segment.velocity + (change * 0.5)) * elapsed),
            segment.velocity + change};
  }
  return {path.empty() ? rest : path.back().to, {0, 0}};
}

/// A shot into a tight, ragged pack in the middle of the rink, too weak to drive any disc off.
struct Break {
  explicit Break(Rng& rng) {
    const int slack = rng.below(3) == 0 ? 0 : rng.below(600);
    for (int disc = 0; disc < kMostDiscs - 1; ++disc) {
      const int row = disc / 4;
      const int pitch = kRink.diameter + slack;
      spots.push_back({.x = (920 * kMm) + (disc % 4 * pitch) + (row % 2 * pitch / 2),
                       .y = (1000 * kMm) + (row * ((pitch * 8661 / 10000) + 1))});
    }
    spots.push_back({.x = (900 * kMm) + rng.below(200 * kMm), .y = 0});
    const double distance = 960 + (rng.uniform() * rng.uniform() * 800);
    slid = slide(kRink, spots, {.degrees = 2 * rng.normal(), .distance = distance}, &paths);
  }

  std::pair<Vector, Vector> at(int disc, double time, bool after = true) const {
    return motion_at(paths[disc], Vector{1.0 * spots[disc].x, 1.0 * spots[disc].y} * 0.01, time,
                     after);
  }

  std::vector<Spot> spots;
  Paths paths;
  Slide slid;
};

TEST_CASE("pucks: a free slide goes its distance along its angle, in the time that friction sets") {
  std::vector<Spot> spots{mm(500, 0)};
  Paths paths;
  const Slide slid = slide(kRink, spots, {.degrees = 30, .distance = 2000}, &paths);
  CHECK(spots[0] == mm(1500, 1000 * std::numbers::sqrt3));
  CHECK((slid.off == 0 && !slid.touched));
  REQUIRE(paths[0].size() == 1);
  CHECK(paths[0][0].end == doctest::Approx(std::sqrt(2 * 2000 / kDeceleration)));
}

TEST_CASE("pucks: a head-on hit shares the way left as 0.9 squared and 0.1 squared") {
  std::vector<Spot> spots{mm(500, 1050), mm(500, 0)};
  CHECK(slide(kRink, spots, {.degrees = 0, .distance = 2000}).touched);
  CHECK(spots[0] == mm(500, 1050 + 810));
  CHECK(spots[1] == mm(500, 1000 + 10));
}

TEST_CASE("pucks: a glancing hit sends the struck disc along the line of centres") {
  // The line of centres is (0.6, 0.8), with 1000 mm to go. As shares of the speed, the struck disc
  // gets 0.9 * 0.8 along it, and the other keeps (0, 1) less that.
  std::vector<Spot> spots{mm(530, 1040), mm(500, 0)};
  slide(kRink, spots, {.degrees = 0, .distance = 2000});
  const double struck = 1000 * 0.72 * 0.72;
  const double kept = 1000 * std::hypot(0.432, 0.424);
  CHECK(near(spots[0], mm(530 + (0.6 * struck), 1040 + (0.8 * struck))));
  CHECK(near(spots[1], mm(500 - (0.432 * kept), 1000 + (0.424 * kept))));
}

TEST_CASE("pucks: the fastest disc does not pass through one that it barely clips") {
  std::vector<Spot> spots{mm(549.99, 200), mm(500, 0)};
  CHECK(slide(kRink, spots, {.degrees = 0, .distance = 8000}).touched);
  spots = {mm(550.01, 200), mm(500, 0)};
  CHECK(!slide(kRink, spots, {.degrees = 0, .distance = 8000}).touched);
}

TEST_CASE("pucks: a disc is gone once its centre is off the board, and hits nothing more") {
  std::vector<Spot> spots{mm(500, 0)};
  CHECK(slide(kRink, spots, {.degrees = 0, .distance = 4000}).off == 0);
  spots = {mm(500, 0)};
  CHECK(slide(kRink, spots, {.degrees = 0, .distance = 4000.01}).off == 1);
  // Its line passes 42 mm from the other's centre, but only beyond the edge.
  spots = {mm(0, 160), mm(100, 0)};
  const Slide slid = slide(kRink, spots, {.degrees = -45, .distance = 1000});
  CHECK((slid.off == 2 && !slid.touched));
}

TEST_CASE("pucks: simultaneous contacts resolve in shooting order") {
  for (const int side : {-30, 30}) {
    std::vector<Spot> spots{mm(500 + side, 1040), mm(500 - side, 1040), mm(500, 0)};
    slide(kRink, spots, {.degrees = 0, .distance = 2000});
    CHECK(near(spots[0], mm(500 + side + (side / 50.0 * 518.4), 1040 + (0.8 * 518.4))));
    CHECK(spots[1].y < spots[0].y);
  }
}

TEST_CASE(
    "pucks: collisions conserve momentum, energy never rises, and discs never interpenetrate") {
  Rng rng(1);
  int collisions = 0;
  for (int shot = 0; shot < 40; ++shot) {
    const Break pack(rng);
    std::vector<double> times;
    for (const auto& path : pack.paths) {
      for (const Segment& segment : path) times.push_back(segment.begin);
    }
    std::ranges::sort(times);
    times.erase(std::unique(times.begin(), times.end()), times.end());
    double energy = 1e18;
    for (std::size_t i = 1; i < times.size(); ++i, ++collisions) {
      Vector gained{0, 0};
      std::array<double, 2> energies{};
      double closest = 1e9;
      std::vector<Vector> midway;
      for (int disc = 0; disc < kMostDiscs; ++disc) {
        const Vector before = pack.at(disc, times[i], false).second;
        const Vector after = pack.at(disc, times[i]).second;
        gained = gained + after - before;
        energies = {energies[0] + before.dot(before), energies[1] + after.dot(after)};
        const Vector place = pack.at(disc, (times[i - 1] + times[i]) / 2).first;
        for (const Vector other : midway) {
          closest = std::min(closest, std::hypot(place.x - other.x, place.y - other.y));
        }
        midway.push_back(place);
      }
      REQUIRE(gained.dot(gained) < 1e-10);
      REQUIRE((energies[1] < energies[0] && energies[0] <= energy + 1e-6));
      REQUIRE(closest > 49.97);
      energy = energies[1];
    }
  }
  CHECK(collisions > 400);
}

TEST_CASE("pucks: every shot ends, with no discs overlapping") {
  Rng rng(2);
  for (int shot = 0; shot < 2000; ++shot) {
    const Break pack(rng);
    bool overlap = false;
    for (int disc = 0; disc < kMostDiscs; ++disc) {
      for (int other = 0; other < disc; ++other) {
        overlap = overlap || kRink.overlap(pack.spots[disc], pack.spots[other]);
      }
    }
    REQUIRE((pack.slid.off == 0 && !overlap));
  }
}

TEST_CASE("pucks: the hand errs by 0.5 degrees and 2% of the distance, times noise") {
  for (const int noise : {0, 1, 3}) {
    constexpr int kDraws = 10000;
    const GamePtr game = load_game(fmt::format("palet-glisse:noise={}", noise));
    const State aimed =
        game->after(game->initial(), game->parse_move(game->initial(), "250/0/500"));
    Rng rng(3);
    Vector squares{0, 0};
    for (int i = 0; i < kDraws; ++i) {
      const Spot spot =
          game->after(aimed, game->chance()->sample(aimed, rng)).as<Position>().spots[0];
      const Vector way{(spot.x * 0.01) - 250, spot.y * 0.01};
      squares.x += std::pow(std::atan2(way.x, way.y) * 180 / std::numbers::pi, 2);
      squares.y += std::pow(std::hypot(way.x, way.y) - 500, 2);
    }
    CHECK(std::sqrt(squares.x / kDraws) == doctest::Approx(0.5 * noise).epsilon(0.02));
    CHECK(std::sqrt(squares.y / kDraws) == doctest::Approx(10.0 * noise).epsilon(0.03));
  }
}

TEST_CASE("pucks: a trajectory has each disc's segments between its collisions") {
  const GamePtr game = load_game("palet-glisse");
  const State aimed = game->parse_position("discs=B100/500,B250/1545:aim=250/0/2500");
  const std::vector<Track> tracks = trajectory(*game, aimed, kNoNoise);
  REQUIRE(tracks.size() == 3);
  CHECK((tracks[0].segments.empty() && tracks[0].start.y == 500));
  REQUIRE((tracks[1].segments.size() == 1 && tracks[2].segments.size() == 2));
  CHECK((tracks[1].falls && tracks[1].owner == 1 && !tracks[2].falls));
  CHECK(tracks[1].segments[0].begin == doctest::Approx(std::sqrt(5) - std::sqrt(2)));
  CHECK(tracks[1].segments[0].to.y == doctest::Approx(2000));
  CHECK(tracks[2].segments[1].to.y == doctest::Approx(1510));
}

}  // namespace
}  // namespace tablier::pucks
