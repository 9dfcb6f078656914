#include "engine/games/common/board_layout.hpp"
#include "engine/games/moulin/rules.hpp"

namespace tablier {
namespace moulin {
namespace {

constexpr PointGrid kPointGrid = [] {
  PointGrid grid{.rows = 7, .columns = 7, .points = kAllPoints};
  for (const int point : Each(kAllPoints)) {
    grid.cells[point] = (7 * (kNames[point][1] - '1')) + (kNames[point][0] - 'a');
  }
  return grid;
}();

class MillLayout final : public BoardLayout {
 public:
  explicit MillLayout(const Game& game)
      : BoardLayout(game, kPointGrid, {.planes = 7, .blocks = 2}), rules_(rules_of<Rules>(game)) {}

 private:
  static constexpr int kPlace = 0;
  static constexpr int kRemove = 1;

  int point_image(int point, int symmetry) const override {
    return lowest(image_of(bit(point), symmetry));
  }

  /// Listing the moves would take most of the time of a batch's step.
  void spell(const State& state, Actions path, Continuations& out) const override {
    const auto& position = state.as<Position>();
    if (path.empty()) {
      allow_first(position, out);
      return;
    }
    Step step = step_of(path[0]);
    const bool closes = (in_mills(position.own.men ^ step.from ^ step.to) & step.to) != 0;
    const Points victims = closes && path.size() == 1 ? removable(position.enemy.men) : 0;
    for (const int victim : Each(victims)) out.allow(in_block(kRemove, victim));
    if (path.size() > 1) step.taken = bit(hop_of(path[1]).to);
    if (victims == 0) out.move = step.to_move();
  }

  void allow_first(const Position& position, Continuations& out) const {
    const Points free = position.free();
    if (position.own.hand > 0) {
      for (const int to : Each(free)) out.allow(in_block(kPlace, to));
      return;
    }
    const bool flies = rules_.goes_anywhere(position.own);
    for (const int from : Each(position.own.men)) {
      for (const int to : Each(flies ? free : free & neighbours(bit(from))))
        out.allow(hop(from, to));
    }
  }

  Step step_of(Action first) const {
    const auto [from, to] = hop_of(first);
    return {.from = from == kNowhere ? 0 : Points{1} << from, .to = Points{1} << to, .taken = 0};
  }

  void draw(const State& view, Seat seat, Actions path, PlaneWriter& out) const override {
    const auto& position = view.as<Position>();
    Side own = position.side(seat);
    const Side enemy = position.side(1 - seat);
    for (const Action action : path) {
      const Step step = step_of(action);
      own.men ^= step.from | step.to;
      own.hand -= step.from == 0 ? 1 : 0;
    }
    for (const Points points : {own.men, enemy.men, kAllPoints}) mark(out, points);
    out.constant(own.hand, kMen);
    out.constant(enemy.hand, kMen);
    out.flag(!path.empty());
    out.constant(position.quiet, kQuietLimit);
  }

  const Rules& rules_;
};

}  // namespace
}  // namespace moulin

std::unique_ptr<GameLayout> moulin_layout(const Game& game) {
  return std::make_unique<moulin::MillLayout>(game);
}

}  // namespace tablier
