#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "engine/support/bits.hpp"

namespace tablier::moulin {

/// A set of points. Each ring is a byte, the outer one first, and runs clockwise from its top left
/// corner.
using Points = std::uint32_t;

inline constexpr int kPointCount = 24;
inline constexpr Points kAllPoints = 0xffffff;
/// The middles of the sides, where the spokes cross the rings.
inline constexpr Points kMiddles = 0xaaaaaa;

inline constexpr std::array<std::string_view, kPointCount> kPointNames{
    "a7", "d7", "g7", "g4", "g1", "d1", "a1", "a4", "b6", "d6", "f6", "f4",
    "f2", "d2", "b2", "b4", "c5", "d5", "e5", "e4", "e3", "d3", "c3", "c4"};

constexpr Points clockwise(Points set) { return ((set << 1) & 0xfefefe) | ((set >> 7) & 0x010101); }
constexpr Points anticlockwise(Points set) {
  return ((set >> 1) & 0x7f7f7f) | ((set << 7) & 0x808080);
}

constexpr Points along_rings(Points set) { return clockwise(set) | anticlockwise(set); }
constexpr Points along_spokes(Points set) { return ((set << 8) | (set >> 8)) & kMiddles; }
constexpr Points neighbours(Points set) { return along_rings(set) | along_spokes(set); }

/// The points whose two fellows on a line are one from each of two sets, by the kind of line.
struct Thirds {
  Points between;  ///< Middles, by their side of the ring.
  Points ahead;    ///< Corners, by the side that runs clockwise from them.
  Points behind;   ///< Corners, by their other side.
  Points spoke;    ///< Middles, by their spoke.

  /// `one` gives a point's first fellow and `other` its second.
  constexpr Thirds(Points one, Points other)
      : between(clockwise(one) & anticlockwise(other) & kMiddles),
        ahead((one & anticlockwise(other) & kMiddles) >> 1),
        behind(clockwise(one & (other << 1) & kMiddles)),
        spoke(((one >> 8) | (one << 16)) & ((other >> 16) | (other << 8)) & kMiddles) {}

  constexpr Points any() const { return between | ahead | behind | spoke; }
};

/// The points, free or not, where one more man would make a mill with two of `men`.
constexpr Points mill_points(Points men) { return Thirds(men, men).any(); }
constexpr Points in_mills(Points men) { return men & mill_points(men); }

/// The men that a new mill may remove: any outside a mill, or any at all if none is.
constexpr Points removable(Points enemy) {
  const Points loose = enemy & ~mill_points(enemy);
  return loose != 0 ? loose : enemy;
}

/// A set of the 32 links between neighbours. A link on a ring has the number of the point that it
/// leaves clockwise, and one on a spoke has 24 more than its outer point.
using Links = Bits;

inline constexpr std::array<Points, 40> kLinkEnds = [] {
  std::array<Points, 40> ends{};
  for (int point = 0; point < kPointCount; ++point) {
    const Points start = Points{1} << point;
    ends[point] = start | clockwise(start);
    if (point < 16) ends[kPointCount + point] = start | (start << 8);
  }
  return ends;
}();

constexpr Links spoke_links(Points outer_ends) { return Links{outer_ends & 0xaaaa} << kPointCount; }

/// The links that join one of `men` to one of `free`: each is one slide.
constexpr Links slides(Points men, Points free) {
  return (men & anticlockwise(free)) | (free & anticlockwise(men)) |
         spoke_links((men & (free >> 8)) | (free & (men >> 8)));
}

/// The slides that close a mill. A man can't close the line that it slides along.
constexpr Links closing_slides(Points men, Points free) {
  const Thirds thirds(men, men);
  const Points across = free & thirds.between;
  return (men & anticlockwise(free & (thirds.ahead | thirds.spoke))) |
         (free & (thirds.behind | thirds.spoke) & anticlockwise(men)) |
         spoke_links((men & (across >> 8)) | (across & (men >> 8)));
}

/// The free points where a slide closes a mill.
constexpr Points slide_threats(Points men, Points free) {
  const Thirds thirds(men, men);
  return free & ((clockwise(men) & (thirds.ahead | thirds.spoke)) |
                 (anticlockwise(men) & (thirds.behind | thirds.spoke)) |
                 (along_spokes(men) & thirds.between));
}

inline constexpr int kSymmetries = 16;

/// Four turns, each mirrored or not, each with the inner and outer rings exchanged or not.
constexpr Points image_of(Points set, int symmetry) {
  Points image = 0;
  for (const int point : Each(set)) {
    const int ring = (symmetry & 8) != 0 ? 2 - (point / 8) : point / 8;
    const int place = (symmetry & 4) != 0 ? 8 - (point % 8) : point % 8;
    image |= bit((ring * 8) + ((place + (2 * symmetry)) % 8));
  }
  return image;
}

}  // namespace tablier::moulin
