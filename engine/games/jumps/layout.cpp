#include "engine/games/common/board_layout.hpp"
#include "engine/games/jumps/rules.hpp"

namespace tablier {
namespace jumps {
namespace {

/// A serpent's rows are half a step out of line, so it has a column for each half step.
PointGrid grid_of(const Board& board) {
  const Place last = board.places[board.size - 1];
  const bool serpent = last.y == 1;
  PointGrid grid{.rows = serpent ? 3 : last.y + 1,
                 .columns = (serpent ? last.x : last.x / 2) + 1,
                 .points = board.all()};
  for (int point = 0; point < board.size; ++point) {
    const auto [x, y] = board.places[point];
    grid.cells[point] = serpent ? ((2 - y) * grid.columns) + x : (y * grid.columns) + (x / 2);
  }
  return grid;
}

class LinesLayout final : public BoardLayout {
 public:
  LinesLayout(const Game& game, const Rules& rules)
      : BoardLayout(game, grid_of(rules.board()), {.planes = 8, .blocks = 1, .stops = true}),
        rules_(rules) {}

 private:
  int point_image(int point, int symmetry) const override {
    return rules_.board().images[symmetry][point];
  }

  void spell(const State& state, Actions path, Continuations& out) const override {
    const auto& position = state.as<Position>();
    MoveList moves;
    rules_.every_way(position, moves);
    for (const Move move : moves) {
      const Step step = Step::of(position, move);
      ActionPath way;
      if (step.huffed != kNoPoint) way.push(in_block(0, step.huffed));
      if (step.jumped == 0) {
        if (step.from != kNoPoint) way.push(hop(step.from, step.to));
        out.add(path, move, way);
        continue;
      }
      const Bits open = rules_.free(position) | bit(step.from) | bit(step.huffed);
      const auto jump_on = [&](const auto& again, int at, Bits prey) -> void {
        if (prey == 0 && at == step.to) out.add(path, move, way);
        for (const int next : Each(rules_.board().landings(at, prey, open))) {
          way.push(hop(at, next));
          again(again, next, prey ^ bit((at + next) / 2));
          way.truncate(way.size() - 1);
        }
      };
      jump_on(jump_on, step.from, step.jumped);
    }
    if (out.move) out.move = rules_.listed_as(position, *out.move);
  }

  void draw(const State& view, Seat seat, Actions path, PlaneWriter& out) const override {
    const auto& position = view.as<Position>();
    Bits start = 0;
    Bits jumper = 0;
    Bits taken = 0;
    for (const Action action : path) {
      const auto [from, to] = hop_of(action);
      taken |= bit(from == kNowhere ? to : (from + to) / 2);
      if (from == kNowhere) continue;
      if (start == 0) start = bit(from);
      jumper = bit(to);
    }
    mark(out, position.side(seat) ^ start ^ jumper);
    mark(out, position.side(1 - seat) & ~taken);
    for (const Bits set : {rules_.board().all(), start, jumper, taken}) mark(out, set);
    mark(out, path.empty() ? position.huffable : 0);
    out.constant(position.quiet, kQuietLimit);
  }

  const Rules& rules_;
};

}  // namespace
}  // namespace jumps

std::unique_ptr<GameLayout> awithlaknannai_layout(const Game& game) {
  return std::make_unique<jumps::LinesLayout>(game, rules_of<jumps::Awithlaknannai>(game));
}

std::unique_ptr<GameLayout> alquerque_layout(const Game& game) {
  return std::make_unique<jumps::LinesLayout>(game, rules_of<jumps::Alquerque>(game));
}

}  // namespace tablier
