#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/types.hpp"

// What a board looks like, as plain data. A picture is about 1000 units wide, with y downwards.
// Styles and forms are names that the page's style sheet and renderers know: see docs/browser.md.

namespace tablier::paint {

struct Point {
  double x = 0;
  double y = 0;

  constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  constexpr Point operator*(double factor) const { return {x * factor, y * factor}; }
};

/// An upright rectangle, by its top left corner.
struct Box {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;

  constexpr Point centre() const { return {x + (width / 2), y + (height / 2)}; }
  constexpr Box grown(double by) const {
    return {x - by, y - by, width + (2 * by), height + (2 * by)};
  }
  static constexpr Box around(Point centre, double width, double height) {
    return {centre.x - (width / 2), centre.y - (height / 2), width, height};
  }
};

/// A part of the board itself, as SVG path data.
struct Shape {
  std::string path;
  std::string style;
};

/// Text, centred on a point.
struct Label {
  std::string text;
  Point at;
  double size = 22;
  std::string_view style = "faint";
};

inline constexpr int kNoSpot = -1;
inline constexpr Seat kNoOwner = -1;

/// A place that a move can start from or go to.
struct Spot {
  int id = kNoSpot;
  std::string name;  ///< For those who can't see it.
  Point at;
  double width = 0;
  double height = 0;     ///< 0 for a round spot.
  bool in_hand = false;  ///< The same id means another card in another seat's picture.
};

/// Anything that moves: a man, a card, a die.
struct Piece {
  std::string_view form = "man";
  Seat seat = kNoOwner;
  Point at;
  double size = 0;     ///< Its width.
  std::string face{};  ///< What it shows, such as "king" or "5-3". Empty for a card's back.
  int spot = kNoSpot;  ///< A drag from that spot carries the last piece on it.
  double angle = 0;    ///< In degrees, clockwise.
  int count = 1;       ///< Shown on the piece if above 1.
  bool spent = false;  ///< A used die, or a man that has been jumped.
};

/// Where a puck table lies in its picture. Shots go upwards.
struct Lane {
  Point origin;  ///< The left end of the near edge.
  double scale;  ///< Units to a millimetre.
  double disc;   ///< A disc's width, in units.
};

/// A part of the picture that is shown again, larger.
struct Lens {
  Box source;
  Box target;
};

/// One position as one seat sees it. Later shapes and pieces cover earlier ones.
struct Picture {
  double width = 1000;
  double height = 1000;
  bool may_turn = false;  ///< Whether a narrow screen may stand it on end.
  std::vector<Shape> shapes{};
  std::vector<Label> labels{};
  std::vector<Spot> spots{};
  std::vector<Piece> pieces{};
  std::vector<std::string> notes{};  ///< How each seat stands, such as "167 pips".
  std::string prompt{};              ///< What the seat that acts should do next.
  std::optional<Lane> lane{};
  std::optional<Lens> lens{};
  std::string text{};  ///< In place of all the above, for a game that has no painter.

  /// The spot of that id, or null.
  const Spot* spot(int id) const;

  void shape(std::string_view style, std::string path);
  void box(std::string_view style, const Box& box, double rounding = 0);
  void circle(std::string_view style, Point centre, double radius);
  void line(std::string_view style, const std::vector<Point>& points);
  void polygon(std::string_view style, const std::vector<Point>& points);
  /// A slab of `style` in a wooden frame, filling `box`.
  void framed(std::string_view style, const Box& box, double frame);
};

/// The point `radius` from `centre`, `turns` of a circle clockwise from straight up.
Point on_circle(Point centre, double radius, double turns);

/// The centre of one of `count` things in a row about `centre`: `step` apart, or less if their
/// centres would otherwise span more than `most`.
Point in_row(Point centre, int index, int count, double step, double most = 1e9);

}  // namespace tablier::paint
