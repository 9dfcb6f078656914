#pragma once

#include <functional>

#include "engine/games/backgammon/rules.hpp"

// From the chances of a game without the cube to its worth with the cube, for money or in a match.

namespace tablier::backgammon {

/// How a game would end without the cube, for one seat. Gammons count backgammons, and wins both.
struct Chances {
  float win = 0;
  float gammon = 0;
  float backgammon = 0;
  float lose_gammon = 0;
  float lose_backgammon = 0;

  /// The other seat's.
  Chances flipped() const { return {1 - win, lose_gammon, lose_backgammon, gammon, backgammon}; }
  void add(float weight, const Chances& other);
};

/// The winner's, in a game that has ended by bearing off or resigning.
Chances chances_of_winner(const Position& ended);

/// The chance of winning a match, at the start of a game, for the side that needs `away` points.
/// If either needs one, that is the Crawford game unless it has been played.
float match_equity(int away, int other_away, bool crawford_played = false);

/// How much of a perfectly timed cube a seat can expect to get from this position.
float cube_efficiency(const Position& position);

/// What a game's outcomes are worth to one seat. For money a worth is points. In a match it is
/// twice the chance of winning the match, less 1. So one seat's worth is minus the other's.
class Stakes {
 public:
  Stakes(const Conditions& conditions, Seat seat);
  /// `chance(away, other_away)` stands for `match_equity`, while that is being worked out.
  Stakes(const Conditions& conditions, Seat seat, const std::function<float(int, int)>& chance);

  /// Of winning or losing just the cube's value, as by a drop.
  float cashed(Cube cube) const { return won_[lowest(cube.value)][0]; }
  float dropped(Cube cube) const { return lost_[lowest(cube.value)][0]; }

  /// If the cube is never turned again.
  float cubeless(const Chances& chances, Cube cube) const;

  /// By Janowski's model, before any decision on the cube: a blend of a cube that is never turned
  /// again and one that is always turned at exactly the right moment, which has `efficiency`.
  float cubeful(const Chances& chances, Cube cube, float efficiency) const;

  /// A worth on the scale that players quote, where cashing the cube is 1 and dropping it -1.
  float equity(float worth, Cube cube) const {
    return ((2 * worth) - cashed(cube) - dropped(cube)) / (cashed(cube) - dropped(cube));
  }

  /// A worth as a search's value: the chance of the match, or a half and a sixth of the equity.
  float value(float worth, Cube cube) const {
    return conditions_.match() ? (1 + worth) / 2 : 0.5F + (equity(worth, cube) / 6);
  }

 private:
  class LiveCube;
  /// By the cube's doublings, then by degree from a single game.
  using Worths = std::array<std::array<float, 3>, 8>;

  Conditions conditions_;
  Seat seat_;
  Worths won_{};
  Worths lost_{};
};

}  // namespace tablier::backgammon
