#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "engine/support/bits.hpp"

namespace tablier::moulin {

/// A set of points. Each four bits hold the outer, middle and inner ring at one place, and a gap.
/// The places run clockwise from the top left corner, so a step along a ring rotates the word.
using Points = std::uint32_t;

inline constexpr int kPointBits = 32;
inline constexpr Points kAllPoints = 0x77777777;
/// The middles of the sides, where the spokes cross the rings.
inline constexpr Points kMiddles = 0x70707070;

/// By bit; empty at the gaps.
inline constexpr std::array<std::string_view, kPointBits> kNames{
    "a7", "b6", "c5", "", "d7", "d6", "d5", "", "g7", "f6", "e5", "", "g4", "f4", "e4", "",
    "g1", "f2", "e3", "", "d1", "d2", "d3", "", "a1", "b2", "c3", "", "a4", "b4", "c4", ""};

constexpr Points clockwise(Points set) { return std::rotl(set, 4); }
constexpr Points anticlockwise(Points set) { return std::rotr(set, 4); }

constexpr Points along_rings(Points set) { return clockwise(set) | anticlockwise(set); }
constexpr Points along_spokes(Points set) { return ((set << 1) | (set >> 1)) & kMiddles; }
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
        ahead(anticlockwise(one & anticlockwise(other) & kMiddles)),
        behind(clockwise(one & clockwise(other) & kMiddles)),
        spoke((((one & kMiddles) >> 1) | ((one & kMiddles) << 2)) &
              (((other & kMiddles) >> 2) | ((other & kMiddles) << 1)) & kMiddles) {}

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

/// A set of the 32 links between neighbours. A link on a ring has the bit of the point that it
/// leaves clockwise, and one on a spoke is 32 above its outer point.
using Links = Bits;

inline constexpr std::array<Points, 64> kLinkEnds = [] {
  std::array<Points, 64> ends{};
  for (const int point : Each(kAllPoints)) {
    const Points start = Points{1} << point;
    ends[point] = start | clockwise(start);
    ends[kPointBits + point] = start | (start << 1);
  }
  return ends;
}();

constexpr Links spoke_links(Points outer_ends) {
  return Links{outer_ends & kMiddles} << kPointBits;
}

/// The links that join one of `men` to one of `free`: each is one slide.
constexpr Links slides(Points men, Points free) {
  return (men & anticlockwise(free)) | (free & anticlockwise(men)) |
         spoke_links((men & (free >> 1)) | (free & (men >> 1)));
}

/// The slides that close a mill. A man can't close the line that it slides along.
constexpr Links closing_slides(Points men, Points free) {
  const Thirds thirds(men, men);
  const Points across = free & thirds.between;
  return (men & anticlockwise(free & (thirds.ahead | thirds.spoke))) |
         (free & (thirds.behind | thirds.spoke) & anticlockwise(men)) |
         spoke_links((men & (across >> 1)) | (across & (men >> 1)));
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
  constexpr Points kOuter = 0x11111111;
  constexpr Points kCorners = 0x0f0f0f0f;
  const Points exchanged = (set & (kOuter << 1)) | ((set & kOuter) << 2) | ((set >> 2) & kOuter);
  set = (symmetry & 8) != 0 ? exchanged : set;
  const Points mirrored =
      clockwise(__builtin_bswap32(((set & kCorners) << 4) | ((set >> 4) & kCorners)));
  return std::rotl((symmetry & 4) != 0 ? mirrored : set, 8 * (symmetry & 3));
}

}  // namespace tablier::moulin
