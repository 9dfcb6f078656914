#pragma once

#include "engine/games/dames/features.hpp"

namespace tablier::dames {

/// Six squares, in four rows and three columns, with a number for each way that men can fill them.
struct Window {
  Squares squares = 0;
  /// What each side's men add to the number, by their gathered bits: the mover's side first.
  std::array<std::array<std::uint16_t, 64>, 2> worths{};
  int patterns = 1;

  constexpr Window() = default;
  constexpr Window(int top, int left)
      : squares(squares_where([=](int row, int column) {
          return row >= top && row < top + 4 && column >= left && column < left + 3;
        })) {
    int place = 0;
    for (const int index : Each(squares)) {
      int digits = 1;
      for (const int side : {0, 1}) {
        // No man stands on its own crowning row.
        if (has(kCrowningRows[side], index)) continue;
        for (int men = 0; men < 64; ++men)
          worths[side][men] += has(men, place) ? digits * patterns : 0;
        ++digits;
      }
      patterns *= digits;
      ++place;
    }
  }
};

/// `Features`, and the men's pattern in each of twenty overlapping windows. A move changes only a
/// few patterns, so the network can know far more at little cost.
struct PatternFeatures : Features {
  static constexpr std::string_view kName = "dames-2";

  static constexpr auto kWindows = [] {
    std::array<Window, 20> windows;
    for (int i = 0; i < 20; ++i) windows[i] = Window(2 * (i / 5), std::array{0, 2, 3, 5, 7}[i % 5]);
    return windows;
  }();

  static void position(const Rules& rules, const Position& position, Seat seat,
                       PositionWriter& out) {
    Features::position(rules, position, seat, out);
    const Squares own = seen_by(seat, position.pieces(seat) & ~position.kings);
    const Squares enemy = seen_by(seat, position.pieces(1 - seat) & ~position.kings);
#pragma GCC unroll 20
    for (const Window& window : kWindows) {
      out.one_hot(window.worths[0][gather(own, window.squares)] +
                      window.worths[1][gather(enemy, window.squares)],
                  window.patterns);
    }
  }
};

}  // namespace tablier::dames
