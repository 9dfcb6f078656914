#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/actions/action.hpp"
#include "engine/actions/planes.hpp"
#include "engine/game.hpp"

namespace tablier {

/// What a game declares of its layout.
struct LayoutShape {
  int version = 1;  ///< A released layout never changes: another one takes the next number.
  int actions = 0;  ///< None in a game of shots, which takes a `ShotAction`.
  /// Whether the last action ends a move that could also go on. `GameLayout` offers it.
  bool stops = false;
  int planes = 0;           ///< Those that `draw` writes.
  std::vector<int> grid{};  ///< The extents of one plane.
};

/// A game as other people's networks take it: numbered actions, and observations of one shape.
/// A move is a path of one or more actions. A layout keeps nothing between calls, so a state and
/// the path so far are all of a node, and threads may share it. Its game must outlive it.
class GameLayout {
 public:
  virtual ~GameLayout() = default;

  const Game& game() const { return *game_; }
  /// Such as "moulin-planes-1".
  std::string name() const;
  int actions() const { return shape_.actions; }
  /// The number of planes, then the extents of one.
  std::vector<int> observation_shape() const;
  std::size_t observation_size() const { return std::size_t{1} * planes() * cells_; }

  /// Where `path` leads for the seat that acts: to a legal move or to more actions, never both.
  /// Each action of `path` must have been allowed by those before it.
  Continuations follow(const State& state, Actions path) const;

  /// Adds `action` to `path`. If that completes a move, it empties `path` and gives the move.
  /// Refuses an illegal action, and then changes nothing.
  std::optional<Move> extend(const State& state, ActionPath& path, Action action) const;

  /// Writes what `seat` sees into `observation_size()` zeroes. Only the seat that acts is shown
  /// `path`. The last planes, one for each seat from `seat` on, say who acts.
  void observe(const State& state, Seat seat, Actions path, std::span<float> zeroes) const;

  /// Where `Game::transform` takes a cell of any plane that `seat` observes, and an action of its.
  virtual int cell_image(int cell, int /*symmetry*/, Seat /*seat*/) const { return cell; }
  virtual Action action_image(Action action, int /*symmetry*/, Seat /*seat*/) const {
    return action;
  }
  int cells() const { return cells_; }

 protected:
  GameLayout(const Game& game, LayoutShape shape);

  /// Tells `out` of the ways to play each legal move, or at least of those that start with `path`.
  /// A move may have several, but only with `stops` may one way be the start of another.
  virtual void spell(const State& /*state*/, Actions /*path*/, Continuations& /*out*/) const {}

  /// Writes the position from `seat`'s side, with `path` played. It is given only that seat's view.
  virtual void draw(const State& view, Seat seat, Actions path, PlaneWriter& out) const = 0;

  MoveList legal_moves(const State& state) const {
    MoveList moves;
    game_->moves(state, moves);
    return moves;
  }

 private:
  int planes() const { return shape_.planes + game_->seats(); }

  const Game* game_;
  LayoutShape shape_;
  int cells_ = 1;
};

/// The layout of the game's entry. Refuses a game that has none.
std::unique_ptr<const GameLayout> layout_for(const Game& game);

}  // namespace tablier
