#pragma once

#include <array>
#include <vector>

#include "engine/games/common/named_points.hpp"

/// The games of steps and short jumps along lines: awithlaknannai and alquerque.
namespace tablier::jumps {

inline constexpr int kMostPoints = 49;

/// A family of parallel lines. Points are numbered so that a step along it adds `shift`.
struct Axis {
  int shift = 1;
  Bits links = 0;    ///< The points that are joined to the next one.
  Bits triples = 0;  ///< The points that start a straight line of three.
};

/// Where a point is drawn, in half steps across and whole rows up.
struct Place {
  int x;
  int y;
  bool operator==(const Place&) const = default;
};

/// Points and the lines between them.
struct Board {
  int size = 0;
  std::array<Axis, 4> axes{};
  std::array<Bits, 2> start{};  ///< Each seat's pieces.
  std::array<Place, kMostPoints> places{};
  /// Where each symmetry takes each point. The identity comes first.
  std::vector<std::array<std::uint8_t, kMostPoints>> images{};
  PointNames names{};
  /// Where each symmetry takes each byte of a set of points.
  std::vector<std::array<std::array<Bits, 256>, (kMostPoints + 7) / 8>> byte_images{};

  Bits all() const { return first_bits(size); }

  Bits neighbours(Bits set) const {
    Bits near = 0;
    for (const Axis& axis : axes) {
      near |= ((set & axis.links) << axis.shift) | ((set >> axis.shift) & axis.links);
    }
    return near;
  }

  int count_steps(Bits own, Bits free) const {
    int steps = 0;
    for (const Axis& axis : axes) {
      steps += count(((own & (free >> axis.shift)) | (free & (own >> axis.shift))) & axis.links);
    }
    return steps;
  }

  /// Those of `own` that can jump one of `prey`.
  Bits jumpers(Bits own, Bits prey, Bits free) const {
    Bits able = 0;
    for (const auto& [shift, links, triples] : axes) {
      const Bits lines = (prey >> shift) & triples;
      able |= (lines & (free >> (2 * shift))) | ((lines & free) << (2 * shift));
    }
    return able & own;
  }

  /// Those of `prey` that one of `own` can jump.
  Bits exposed(Bits own, Bits prey, Bits free) const {
    Bits open = 0;
    for (const auto& [shift, links, triples] : axes) {
      open |= (((own & (free >> (2 * shift))) | (free & (own >> (2 * shift)))) & triples) << shift;
    }
    return open & prey;
  }

  /// The free points where a jump from `point` lands. The piece that it takes is half way.
  Bits landings(int point, Bits prey, Bits free) const { return jumpers(free, prey, bit(point)); }

  /// The most that the piece on `point` can take in one chain. `free` includes that point.
  int longest_chain(int point, Bits prey, Bits free) const;

  Bits image(Bits set, int symmetry) const {
    Bits moved = 0;
    for (int byte = 0; set != 0; ++byte, set >>= 8) moved |= byte_images[symmetry][byte][set % 256];
    return moved;
  }
};

/// Three rows, the middle one longer by a point than the others' `length`. `ai`, `bi` and `ci` are
/// points 3i-2, 3i-3 and 3i-1.
Board serpent_board(int length, bool outer_lines);

/// Five rows of five, numbered along the rows from `a1`.
Board alquerque_board();

}  // namespace tablier::jumps
