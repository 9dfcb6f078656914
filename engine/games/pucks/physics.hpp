#pragma once

#include <span>
#include <vector>

#include "engine/shot.hpp"
#include "engine/support/bits.hpp"

/// What the puck games share. Whole numbers are lengths in hundredths of a millimetre, with x from
/// the left edge and y from the near one.
namespace tablier::pucks {

inline constexpr int kMm = Shot::kPerMillimetre;
inline constexpr int kMostDiscs = 18;
inline constexpr double kRestitution = 0.8;

/// In mm/s². It sets the pace of a trajectory, and has no say in where discs stop.
inline constexpr double kDeceleration = 1000;

/// Where a disc's centre rests.
struct Spot {
  int x;
  int y;
  constexpr bool operator==(const Spot&) const = default;
};

/// The sizes of a board and of its discs.
struct Board {
  int width;
  int length;
  int diameter;

  constexpr int radius() const { return diameter / 2; }
  constexpr bool holds(Spot spot) const {
    return spot.x >= 0 && spot.x <= width && spot.y >= 0 && spot.y <= length;
  }
  /// Whether a disc there could be in the way of a start.
  constexpr bool too_near(Spot spot) const { return spot.y < 2 * diameter; }
  constexpr bool overlap(Spot one, Spot other) const {
    const std::int64_t across = one.x - other.x;
    const std::int64_t along = one.y - other.y;
    return (across * across) + (along * along) < std::int64_t{diameter} * diameter;
  }
};

/// A place in mm, or a velocity in mm/s.
struct Vector {
  double x;
  double y;

  constexpr Vector operator+(Vector other) const { return {x + other.x, y + other.y}; }
  constexpr Vector operator-(Vector other) const { return {x - other.x, y - other.y}; }
  constexpr Vector operator*(double factor) const { return {x * factor, y * factor}; }
  constexpr double dot(Vector other) const { return (x * other.x) + (y * other.y); }
};

/// A straight stretch of one disc's path, along which it slows evenly: `t` seconds after `begin`
/// it is at `from + velocity t + (final_velocity - velocity) t² / (2 (end - begin))`.
struct Segment {
  double begin;  ///< In seconds since the release.
  double end;
  Vector from;
  Vector to;
  Vector velocity;
  Vector final_velocity;
};

/// Each disc's segments, in order of time. A disc that never moves has none.
using Paths = std::vector<std::vector<Segment>>;

/// A shot as it leaves the hand.
struct Release {
  double degrees;   ///< From straight, under 90 either way.
  double distance;  ///< In mm, if it hit nothing.
};

struct Slide {
  Bits off = 0;  ///< The discs whose centres left the board.
  bool touched = false;
};

/// Shoots the last of `spots`, which are in shooting order, and moves from collision to collision
/// until all rest or have left. Those that rest don't overlap. Fills `paths` unless it is null.
Slide slide(const Board& board, std::span<Spot> spots, Release release, Paths* paths = nullptr);

}  // namespace tablier::pucks
