#pragma once

#include "engine/games/dames/board.hpp"

// What players judge a position by, for the hand-written evaluation and the features. `Forward` is
// -1 for a side that moves as White does, and 1 for the other.

namespace tablier::dames {

/// Squares by the bits of a number that each is given, so that four counts sum it over a set.
struct Weights {
  std::array<Squares, 4> planes{};

  template <class Weight>
  constexpr explicit Weights(const Weight& weight) {
    for (int plane = 0; plane < 4; ++plane) {
      planes[plane] =
          squares_where([&](int row, int column) { return has(weight(row, column), plane); });
    }
  }

  constexpr int sum(Squares set) const {
    return count(set & planes[0]) + (2 * count(set & planes[1])) + (4 * count(set & planes[2])) +
           (8 * count(set & planes[3]));
  }
};

inline constexpr Weights kRowWeights([](int row, int /*column*/) { return row; });
inline constexpr Weights kColumnWeights([](int /*row*/, int column) { return column; });

/// How many rows the men have advanced, all together.
template <int Forward>
constexpr int tempo(Squares men) {
  return Forward > 0 ? kRowWeights.sum(men) : (9 * count(men)) - kRowWeights.sum(men);
}

/// How far the men lean to their own right, in half columns.
template <int Forward>
constexpr int lean(Squares men) {
  return Forward * ((9 * count(men)) - (2 * kColumnWeights.sum(men)));
}

template <int Forward>
constexpr Squares ahead_of(Squares set) {
  return shift(set, 5 * Forward) | shift(set, 6 * Forward);
}

/// The empty squares where a man can step without being jumped there at once.
template <int Forward>
constexpr Squares safe_steps(Squares men, Squares enemy, Squares empty) {
  const auto along = [&](int direction, int across) {
    const Squares exposed = shift(enemy, -direction) |
                            (shift(enemy, across) & shift(empty, -across)) |
                            (shift(enemy, -across) & shift(empty, across));
    return shift(men, direction) & ~exposed;
  };
  return empty & (along(5 * Forward, 6) | along(6 * Forward, 5));
}

/// The men, up to four rows from crowning, with a way there that no enemy man stands before.
template <int Forward>
constexpr Squares runners(Squares men, Squares enemy, Squares empty) {
  const Squares guarded = ahead_of<-Forward>(enemy);
  const Squares open = empty & ~guarded;
  const Squares wide_open = open & ~ahead_of<-Forward>(guarded & empty);
  const Squares one = ahead_of<-Forward>(kCrowningRows[Forward > 0 ? 1 : 0] & empty);
  const Squares two = ahead_of<-Forward>(one & open);
  const Squares three = ahead_of<-Forward>(two & wide_open);
  return men & (one | two | three | ahead_of<-Forward>(three & wide_open));
}

/// Lines of three men on a diagonal, which are what makes an exchange possible.
constexpr int trios(Squares men) {
  return count(men & (men >> 5) & (men >> 10)) + count(men & (men >> 6) & (men >> 12));
}

}  // namespace tablier::dames
