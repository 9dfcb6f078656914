#include "engine/games/common/board_layout.hpp"
#include "engine/games/dames/rules.hpp"
#include "engine/paint/painter.hpp"

namespace tablier {
namespace dames {
namespace {

constexpr PointGrid kSquareGrid = [] {
  PointGrid grid{.rows = 10, .columns = 10, .points = kAllSquares};
  for (const int index : Each(kAllSquares)) {
    grid.cells[index] = (10 * row_of(index)) + column_of(index);
  }
  return grid;
}();

/// The squares that a piece passes over on its way along a diagonal.
Squares passed_over(int from, int to) {
  Squares between = 0;
  for (int way = 0; way < 4; ++way) between |= kRays[from][way] & kRays[to][3 - way];
  return between;
}

/// Black's board is turned round, so that both sides play up it.
class SquaresLayout final : public BoardLayout {
 public:
  explicit SquaresLayout(const Game& game)
      : BoardLayout(game, kSquareGrid, {.planes = 10}), painter_(paint::painter_for(game)) {}

 private:
  static int facing(Seat seat, int index) { return seat == 0 ? index : kIndexCount - 1 - index; }

  void spell(const State& state, Actions path, Continuations& out) const override {
    const Seat seat = state.actor();
    for (const auto& [move, parts] : painter_->ways(state)) {
      ActionPath way;
      for (const auto& part : parts) way.push(hop(facing(seat, part.from), facing(seat, part.to)));
      out.add(path, move, way);
    }
  }

  void draw(const State& view, Seat seat, Actions path, PlaneWriter& out) const override {
    const auto& position = view.as<Position>();
    const auto seen = [seat](Squares set) { return seat == 0 ? set : turned(set); };
    Squares own = seen(position.pieces(seat));
    const Squares enemy = seen(position.pieces(1 - seat));
    Squares kings = seen(position.kings);
    const Squares start = path.empty() ? 0 : bit(hop_of(path.front()).from);
    const Squares jumper = path.empty() ? 0 : bit(hop_of(path.back()).to);
    Squares taken = 0;
    for (const Action action : path) {
      taken |= enemy & passed_over(hop_of(action).from, hop_of(action).to);
    }
    own ^= start ^ jumper;
    if ((kings & start) != 0) kings ^= start ^ jumper;
    for (const Squares side : {own, enemy & ~taken}) {
      mark(out, side & ~kings);
      mark(out, side & kings);
    }
    for (const Squares set : {kAllSquares, start, jumper, taken}) mark(out, set);
    out.constant(position.quiet, kQuietLimit);
    out.constant(position.standoff, kLongStandoff);
  }

  std::unique_ptr<Painter> painter_;
};

}  // namespace
}  // namespace dames

std::unique_ptr<GameLayout> dames_layout(const Game& game) {
  return std::make_unique<dames::SquaresLayout>(game);
}

}  // namespace tablier
