#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/game.hpp"
#include "engine/paint/picture.hpp"

namespace tablier {
namespace paint {

/// One gesture of a move: a drag between two spots, a click on `to` alone, or with neither a
/// button. The label tells apart parts that have the same spots.
struct Part {
  int from = kNoSpot;
  int to = kNoSpot;
  std::string label{};
  int code = 0;  ///< For the painter's own use, such as which die this spends.

  bool operator==(const Part&) const = default;
};
using Parts = std::span<const Part>;

/// One way to enter a legal move. A move may have several, and each has at least one part.
struct Way {
  Move move;
  std::vector<Part> parts;
};

/// What a seat's pieces are called, and their colour.
struct Side {
  std::string_view name;
  std::string_view colour;
};

/// One disc's part in a shot: where it is at each frame, until it rests or falls.
struct Slide {
  Seat seat;
  std::vector<Point> path;
  bool falls = false;
};
inline constexpr int kFramesPerSecond = 60;

}  // namespace paint

/// Describes a game to the web page, which knows no rules. It is shown only what the viewer may
/// see, and its game must outlive it.
class Painter {
 public:
  virtual ~Painter() = default;

  /// A state or a view, whoever acts, from `viewer`'s side of the table. `entered` is the start of
  /// one of its `ways`, and is shown as played.
  virtual paint::Picture picture(const State& view, Seat viewer, paint::Parts entered) const = 0;

  /// All the ways to enter the legal moves of the seat that acts. Shots are aimed instead.
  virtual std::vector<paint::Way> ways(const State& view) const = 0;

  /// White and Black, unless the game has other colours.
  virtual paint::Side side(Seat seat) const;

  /// In a puck game: what happens when `noise` is played on a state where a shot has been aimed.
  virtual std::vector<paint::Slide> slides(const State& /*aimed*/, Move /*noise*/) const {
    return {};
  }
};

namespace paint {

/// The game's own painter, or else one that shows its text board and a button for each move.
std::unique_ptr<Painter> painter_for(const Game& game);

/// Red, Blue, Yellow and so on, for games that have no white and black.
Side coloured_side(Seat seat);

/// The legal moves of the seat that acts.
std::vector<Move> legal_moves(const Game& game, const State& view);

/// A part that may come next, and the move that it completes, if it does.
struct Choice {
  Part part;
  std::optional<Move> completes{};
};

/// The distinct parts that may follow `entered`. Where a move may either end or go on, a button
/// ends it.
std::vector<Choice> choices_after(const std::vector<Way>& ways, Parts entered);

/// The parts of the shortest way to enter `move`, or none.
std::vector<Part> parts_of(const std::vector<Way>& ways, Move move);

}  // namespace paint

/// A painter of the game of rules `R`.
template <class R>
class PainterOf : public Painter {
 public:
  explicit PainterOf(const Game& game) : game_(game), rules_(rules_of<R>(game)) {}

 protected:
  static const R::Position& at(const State& state) { return state.as<typename R::Position>(); }
  std::vector<Move> moves(const State& view) const { return paint::legal_moves(game_, view); }

  const Game& game_;
  const R& rules_;
};

}  // namespace tablier
