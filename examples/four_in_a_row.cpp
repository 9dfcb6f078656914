#include "four_in_a_row.hpp"

#include "engine/actions/layout.hpp"
#include "engine/paint/painter.hpp"

namespace tablier {
namespace four_in_a_row {

/// An action is a column. The planes are the observer's discs and the enemy's, top row first.
class Layout final : public GameLayout {
 public:
  explicit Layout(const Game& game)
      : GameLayout(game, {.actions = 7, .planes = 2, .grid = {6, 7}}) {}

 private:
  void spell(const State& state, Actions path, Continuations& out) const override {
    for (const Move move : legal_moves(state))
      out.add(path, move, {static_cast<Action>(move.bits)});
  }
  void draw(const State& view, Seat seat, Actions /*path*/, PlaneWriter& out) const override {
    for (const Seat side : {seat, 1 - seat}) {
      const Plane plane = out.plane();
      for (const int cell : Each(view.as<Rules::Position>().discs[side])) {
        plane.set((7 * (5 - (cell % 7))) + (cell / 7));
      }
    }
  }
};

/// The board in the browser. Each cell is a spot, and a move is a click where the disc will land.
class Board final : public PainterOf<Rules> {
 public:
  using PainterOf::PainterOf;

  paint::Picture picture(const State& view, Seat /*viewer*/, paint::Parts) const override {
    paint::Picture picture{.width = 1000, .height = 880, .prompt = "Drop a disc"};
    picture.framed("wood", {0, 0, 1000, 880}, 30);
    for (const int cell : Each(kCells)) {
      const int column = cell / 7;
      const int row = cell % 7;
      const paint::Point centre{110.0 + (130 * column), 765.0 - (130 * row)};
      const std::string name = fmt::format("column {}, row {}", column + 1, row + 1);
      picture.circle("hole", centre, 56);
      picture.spots.push_back({.id = cell, .name = name, .at = centre, .width = 112});
      for (const Seat seat : {0, 1}) {
        if (!has(at(view).discs[seat], cell)) continue;
        picture.pieces.push_back({.seat = seat, .at = centre, .size = 106, .spot = cell});
      }
    }
    return picture;
  }
  std::vector<paint::Way> ways(const State& view) const override {
    std::vector<paint::Way> ways;
    for (const Move move : moves(view)) {
      ways.push_back({move, {{.to = lowest(at(view).landings() & column_of(move.bits))}}});
    }
    return ways;
  }
  paint::Side side(Seat seat) const override {
    return seat == 0 ? paint::Side{"Red", "red"} : paint::Side{"Yellow", "yellow"};
  }
};

}  // namespace four_in_a_row

GameEntry four_in_a_row_game() {
  using namespace four_in_a_row;
  return {.name = "four-in-a-row",
          .title = "Drop discs until four stand in a line",
          .load = adapt<Rules, Features>,
          .painter = [](const Game& game) -> std::unique_ptr<Painter> {
            return std::make_unique<Board>(game);
          },
          .layout = [](const Game& game) -> std::unique_ptr<GameLayout> {
            return std::make_unique<Layout>(game);
          }};
}

}  // namespace tablier
