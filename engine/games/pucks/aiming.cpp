// Shots that are worth a look, for the games' `propose`.

#include <algorithm>
#include <cmath>
#include <numbers>

#include "engine/games/pucks/shot_rules.hpp"

namespace tablier::pucks {
namespace {

double between(double low, double high, Rng& rng) { return low + ((high - low) * rng.uniform()); }

bool lane_is_free(const Position& position, double from_x, Vector way, double clearance) {
  const double length = std::sqrt(way.dot(way));
  for (int disc = 0; disc < position.discs; ++disc) {
    const Vector apart{position.spots[disc].x - from_x, 1.0 * position.spots[disc].y};
    const Vector miss = apart - (way * std::min(apart.dot(way) / (length * length), 1.0));
    if (miss.dot(miss) < clearance * clearance) return false;
  }
  return true;
}

}  // namespace

Move ShotRules::nearest_legal(double from_x, Vector towards, double distance) const {
  const auto [least, most] = shot_space();
  const auto within = [](double value, int low, int high) {
    return static_cast<int>(std::clamp<double>(value, low, high));
  };
  const int x = within(from_x, least.x, most.x);
  const double degrees = std::atan((towards.x - x) / towards.y) * (180 / std::numbers::pi);
  return Shot{.x = x,
              .angle = within(degrees * Shot::kPerDegree, least.angle, most.angle),
              .distance = within(distance, least.distance, most.distance)}
      .to_move();
}

Move ShotRules::shot_to(const Position& position, double y, int margin, Rng& rng) const {
  constexpr int kTries = 4;
  double from_x = 0;
  Vector way{0, y};
  for (int i = 0; i < kTries; ++i) {
    const double to_x = between(margin, board_.width - margin, rng);
    // A straight shot is the shortest, and so the surest; a slanted one can get behind a disc.
    const double slant = rng.below(2) == 0 ? 0 : between(-0.2, 0.2, rng) * y;
    from_x = std::clamp<double>(to_x + slant, board_.radius(), board_.width - board_.radius());
    way.x = to_x - from_x;
    if (lane_is_free(position, from_x, way, 1.1 * board_.diameter)) break;
  }
  return nearest_legal(from_x, {from_x + way.x, y}, std::sqrt(way.dot(way)));
}

Move ShotRules::shot_at(Spot spot, double push, Rng& rng) const {
  // A full hit passes on (1 + e) / 2 of the speed, and so the square of that of the way left.
  constexpr double kPassedOn = (1 + kRestitution) * (1 + kRestitution) / 4;
  const double slant = rng.below(2) == 0 ? 0 : between(-0.2, 0.2, rng) * spot.y;
  const double from_x = std::clamp<double>(spot.x + slant, 0, board_.width);
  const double off_centre = between(-0.7, 0.7, rng) * rng.uniform() * board_.diameter;
  const Vector way{spot.x - from_x, 1.0 * spot.y};
  return nearest_legal(from_x, {spot.x + off_centre, way.y},
                       std::sqrt(way.dot(way)) - board_.diameter + (push / kPassedOn));
}

Move ShotRules::shot_at_one(const Position& position, Bits discs, double y, Rng& rng) const {
  const int disc = nth(discs, rng.below(count(discs)));
  const Spot spot = position.spots[disc];
  if (position.owners[disc] == position.turn) return shot_at(spot, std::max(y - spot.y, 0.0), rng);
  const double surplus = rng.uniform() * rng.uniform() * 0.6 * board_.length;
  return shot_at(spot, board_.length - spot.y + spread(board_.length) + surplus, rng);
}

}  // namespace tablier::pucks
