#include "engine/games/common/board_layout.hpp"
#include "engine/games/fidchell/rules.hpp"

namespace tablier {
namespace fidchell {
namespace {

constexpr PointGrid kSquareGrid = [] {
  PointGrid grid{.rows = 7, .columns = 7, .points = kAllSquares};
  for (const int square : Each(kAllSquares)) grid.cells[square] = square - (square / 8);
  return grid;
}();

class SquaresLayout final : public BoardLayout {
 public:
  explicit SquaresLayout(const Game& game) : BoardLayout(game, kSquareGrid, {.planes = 5}) {}

 private:
  int point_image(int point, int symmetry) const override { return square_image(point, symmetry); }

  void spell(const State& state, Actions path, Continuations& out) const override {
    for (const Move move : legal_moves(state)) {
      const auto [from, to] = Step::from_move(move);
      out.add(path, move, {hop(from, to)});
    }
  }

  void draw(const State& view, Seat seat, Actions /*path*/, PlaneWriter& out) const override {
    const auto& position = view.as<Position>();
    for (const Seat side : {seat, 1 - seat}) mark(out, position.side(side) & ~position.king);
    mark(out, position.king);
    out.flag(seat == kDefence);
    out.constant(position.quiet, kQuietLimit);
  }
};

}  // namespace
}  // namespace fidchell

std::unique_ptr<GameLayout> fidchell_layout(const Game& game) {
  return std::make_unique<fidchell::SquaresLayout>(game);
}

}  // namespace tablier
