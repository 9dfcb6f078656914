#include "engine/games/pucks/physics.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numbers>

// Here lengths are in mm, and the unit of time makes the deceleration 1: a disc at speed v stops
// after v, and v²/2 further on. x counts from the middle, so mirrored shots end exactly mirrored.

namespace tablier::pucks {
namespace {

constexpr double kNever = std::numeric_limits<double>::infinity();
constexpr double kTouching = 1e-7;
/// A slower approach is ignored. So each collision costs some energy, and their number is finite.
constexpr double kSlowest = 5e-3;

struct Body {
  Vector at;
  Vector heading;
  double speed;

  Vector velocity() const { return heading * speed; }
  double reach() const { return speed * speed / 2; }
  double time_to_cover(double way) const { return speed - std::sqrt((speed * speed) - (2 * way)); }
};

/// By a series, since libraries differ in the last digit and stored games must replay everywhere.
Vector heading_of(double degrees) {
  const double angle = degrees * (std::numbers::pi / 180);
  double sum = 1;
#pragma GCC unroll 8
  for (int n = 16; n > 0; n -= 2) sum = 1 - (sum * (angle * angle * (1.0 / (n * (n + 1)))));
  const double sine = angle * sum;
  return {sine, std::sqrt(1 - (sine * sine))};
}

/// When `body` strikes a disc that rests: where its line meets a circle.
double time_to_strike(const Body& body, Vector resting, double diameter) {
  const Vector apart = resting - body.at;
  const double aside = (apart.x * body.heading.y) - (apart.y * body.heading.x);
  const double ahead = apart.dot(body.heading);
  if (std::abs(aside) >= diameter || ahead <= 0) return kNever;
  const double depth = std::min(std::sqrt((diameter * diameter) - (aside * aside)), ahead);
  if (ahead - depth >= body.reach()) return kNever;
  const double time = body.time_to_cover(ahead - depth);
  return (body.speed - time) * depth < kSlowest * diameter ? kNever : time;
}

/// When two sliding discs meet, if before `horizon`. Their distance is never less than its part
/// along any one direction, which is a quadratic in time. Stepping to that quadratic's root can't
/// pass a contact, and converges on one as fast as Newton's method.
double time_to_meet(const Body& one, const Body& other, double diameter, double horizon) {
  const Vector start = other.at - one.at;
  const Vector drift = other.velocity() - one.velocity();
  const Vector pull = one.heading - other.heading;
  for (double time = 0; time < horizon;) {
    const Vector apart = start + (drift * time) + (pull * (time * time / 2));
    const double distance = std::sqrt(apart.dot(apart));
    const double gap = distance - diameter;
    const double rate = apart.dot(drift + (pull * time)) / distance;
    const double bend = apart.dot(pull) / distance;
    if (gap > kTouching) {
      const double square = (rate * rate) - (2 * bend * gap);
      if (square < 0 || std::sqrt(square) <= rate) break;
      time += 2 * gap / (std::sqrt(square) - rate);
    } else if (rate <= -kSlowest) {
      return time;
    } else if (bend >= 0) {
      break;
    } else {
      time += (rate + (1.25 * kSlowest)) / -bend;
    }
  }
  return kNever;
}

/// One shot under way.
class Motion {
 public:
  Motion(const Board& board, std::span<const Spot> spots, Release release, Paths* paths)
      : board_(board), present_(first_bits(static_cast<int>(spots.size()))), paths_(paths) {
    for (const int disc : Each(present_)) {
      bodies_[disc] = {.at = {(spots[disc].x - (0.5 * board.width)) * kUnit, spots[disc].y * kUnit},
                       .heading = {0, 0},
                       .speed = 0};
    }
    const int shot = highest(present_);
    bodies_[shot].heading = heading_of(release.degrees);
    bodies_[shot].speed = std::sqrt(2 * release.distance);
    sliding_ = moved_ = turned_ = bit(shot);
    if (paths != nullptr) paths->assign(spots.size(), {});
  }

  void run() {
    while (sliding_ != 0) {
      const Event event = next_event();
      advance(event.time);
      if (event.other >= 0) {
        collide(event.disc, event.other);
      } else {
        sliding_ &= ~bit(event.disc);
        bodies_[event.disc].speed = 0;
        if (event.other == kEdge) present_ &= ~bit(event.disc);
      }
    }
  }

  Slide settle(std::span<Spot> spots) const {
    for (const int disc : Each(moved_)) {
      spots[disc] = {.x = rounded(bodies_[disc].at.x) + (board_.width / 2),
                     .y = rounded(bodies_[disc].at.y)};
    }
    Slide slide{.off = moved_ & ~present_, .touched = count(moved_) > 1};
    for (const int disc : Each(part_overlaps(spots))) {
      if (!board_.holds(spots[disc])) slide.off |= bit(disc);
    }
    return slide;
  }

 private:
  static constexpr double kUnit = 1.0 / kMm;
  static constexpr int kStop = -1;
  static constexpr int kEdge = -2;

  struct Event {
    double time;
    int disc;
    int other;  ///< A later disc, `kStop` or `kEdge`.
  };

  static int rounded(double mm) { return static_cast<int>((mm * kMm) + std::copysign(0.5, mm)); }

  double way_to_edge(const Body& body) const {
    const auto [across, along] = body.heading;
    const double side = std::copysign(board_.width * kUnit / 2, across);
    const double end = along > 0 ? board_.length * kUnit : 0;
    return std::max(0.0, std::min(across == 0 ? kNever : (side - body.at.x) / across,
                                  along == 0 ? kNever : (end - body.at.y) / along));
  }

  Event next_event() const {
    Event next{.time = kNever, .disc = 0, .other = kStop};
    for (const int disc : Each(sliding_)) {
      const Body& body = bodies_[disc];
      const double way = way_to_edge(body);
      const bool leaves = way + kTouching < body.reach();
      const double time = leaves ? body.time_to_cover(way) : body.speed;
      if (time < next.time) next = {.time = time, .disc = disc, .other = leaves ? kEdge : kStop};
    }
    // Pairs come in shooting order, and of simultaneous contacts the first is kept.
    for (const int disc : Each(present_)) {
      const Bits later = (has(sliding_, disc) ? present_ : sliding_) & ~first_bits(disc + 1);
      for (const int other : Each(later)) {
        const double time = time_to_contact(disc, other, next.time);
        if (time < next.time) next = {.time = time, .disc = disc, .other = other};
      }
    }
    return next;
  }

  double time_to_contact(int one, int other, double horizon) const {
    const double diameter = board_.diameter * kUnit;
    if (!has(sliding_, one)) return time_to_strike(bodies_[other], bodies_[one].at, diameter);
    if (!has(sliding_, other)) return time_to_strike(bodies_[one], bodies_[other].at, diameter);
    return time_to_meet(bodies_[one], bodies_[other], diameter, horizon);
  }

  void advance(double time) {
    for (const int disc : Each(sliding_)) {
      Body& body = bodies_[disc];
      const Body before = body;
      body.at = body.at + (body.heading * (time * (body.speed - (time / 2))));
      body.speed -= time;
      if (paths_ != nullptr) trace(disc, before, time);
    }
    turned_ = 0;
    clock_ += time;
  }

  void trace(int disc, const Body& before, double time) {
    const double pace = std::sqrt(kDeceleration);
    const Vector corner{board_.width * kUnit / 2, 0};
    std::vector<Segment>& path = (*paths_)[disc];
    if (has(turned_, disc)) {
      path.emplace_back();
      path.back().begin = clock_ / pace;
      path.back().from = before.at + corner;
      path.back().velocity = before.velocity() * pace;
    }
    path.back().end = (clock_ + time) / pace;
    path.back().to = bodies_[disc].at + corner;
    path.back().final_velocity = bodies_[disc].velocity() * pace;
  }

  void collide(int one, int other) {
    const Vector apart = bodies_[other].at - bodies_[one].at;
    const double approach = apart.dot(bodies_[one].velocity() - bodies_[other].velocity());
    const Vector impulse = apart * ((1 + kRestitution) / 2 * approach / apart.dot(apart));
    send(one, bodies_[one].velocity() - impulse);
    send(other, bodies_[other].velocity() + impulse);
  }

  void send(int disc, Vector velocity) {
    Body& body = bodies_[disc];
    body.speed = std::sqrt(velocity.dot(velocity));
    body.heading = body.speed > 0 ? velocity * (1 / body.speed) : Vector{0, 0};
    sliding_ |= bit(disc);
    moved_ |= bit(disc);
    turned_ |= bit(disc);
  }

  /// Rounding can leave discs a hair inside each other. Returns all that have moved and are here.
  Bits part_overlaps(std::span<Spot> spots) const {
    const auto sign = [](int value) { return (value > 0 ? 1 : 0) - (value < 0 ? 1 : 0); };
    Bits shifted = moved_ & present_;
    for (Bits unchecked = shifted; unchecked != 0;) {
      const int disc = lowest(unchecked);
      unchecked &= ~bit(disc);
      for (const int other : Each(present_ & ~bit(disc))) {
        Spot& one = spots[disc];
        Spot& two = spots[other];
        if (!board_.overlap(one, two)) continue;
        const Spot step{.x = sign(two.x - one.x), .y = sign(two.y - one.y)};
        one = {.x = one.x - step.x, .y = one.y - step.y};
        two = {.x = two.x + step.x, .y = two.y + step.y};
        unchecked |= bit(disc) | bit(other);
        shifted |= bit(other);
      }
    }
    return shifted;
  }

  const Board& board_;
  std::array<Body, kMostDiscs> bodies_;
  Bits present_;
  Bits sliding_;
  Bits moved_;
  Bits turned_;  ///< Those that begin a new segment.
  double clock_ = 0;
  Paths* paths_;
};

}  // namespace

Slide slide(const Board& board, std::span<Spot> spots, Release release, Paths* paths) {
  Motion motion(board, spots, release, paths);
  motion.run();
  return motion.settle(spots);
}

}  // namespace tablier::pucks
