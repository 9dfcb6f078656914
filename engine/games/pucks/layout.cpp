#include "engine/actions/layout.hpp"
#include "engine/games/pucks/palet.hpp"
#include "engine/games/pucks/shove.hpp"
#include "engine/games/pucks/shuffleboard.hpp"

namespace tablier {
namespace pucks {
namespace {

/// A plane has a row for each disc, and a column for each side edge, which the mirror exchanges.
class DiscsLayout final : public GameLayout {
 public:
  DiscsLayout(const Game& game, const ShotRules& rules, int beds = 0)
      : GameLayout(game, {.planes = 9 + (beds > 0 ? 1 + (2 * beds) : 0),
                          .grid = {2 * rules.discs_each(), 2}}),
        rules_(rules),
        beds_(beds) {}
  DiscsLayout(const Game& game, const Shove& rules) : DiscsLayout(game, rules, Shove::kBeds) {}

  int cell_image(int cell, int symmetry, Seat /*seat*/) const override { return cell ^ symmetry; }

 private:
  void draw(const State& view, Seat seat, Actions /*path*/, PlaneWriter& out) const override {
    const auto& position = view.as<Position>();
    const Board& board = rules_.board();
    const std::array owners{out.plane(), out.plane()};
    const Plane across = out.plane();
    const Plane along = out.plane();
    for (int cell = 0; cell < 2 * position.discs; ++cell) {
      const auto [x, y] = position.spots[cell / 2];
      owners[position.owners[cell / 2] ^ seat].set(cell);
      across.set(cell, cell % 2 == 0 ? x : board.width - x, board.width);
      along.set(cell, y, board.length);
    }
    for (const Seat side : {seat, 1 - seat}) {
      out.constant(position.left[side], rules_.discs_each());
      out.constant(position.score[side], rules_.target());
    }
    out.flag(position.first == seat);
    if (beds_ == 0) return;
    out.constant(position.again, Shove::kMostRetakes);
    for (const Seat side : {seat, 1 - seat}) {
      for (int bed = 0; bed < beds_; ++bed) out.flag(has(position.marks[side], bed));
    }
  }

  const ShotRules& rules_;
  int beds_;
};

}  // namespace
}  // namespace pucks

std::unique_ptr<GameLayout> shove_hapenny_layout(const Game& game) {
  return std::make_unique<pucks::DiscsLayout>(game, rules_of<pucks::Shove>(game));
}

std::unique_ptr<GameLayout> palet_glisse_layout(const Game& game) {
  return std::make_unique<pucks::DiscsLayout>(game, rules_of<pucks::Palet>(game));
}

std::unique_ptr<GameLayout> shuffleboard_layout(const Game& game) {
  return std::make_unique<pucks::DiscsLayout>(game, rules_of<pucks::Shuffleboard>(game));
}

}  // namespace tablier
