#include "engine/games/dice/hop_layout.hpp"
#include "engine/games/puluc/rules.hpp"

namespace tablier {
namespace puluc {
namespace {

class RoadLayout final : public dice::HopLayout {
 public:
  explicit RoadLayout(const Game& game)
      : HopLayout(game, {.actions = kCells + 1, .planes = 9, .grid = {kOff + 1}}) {}

 private:
  void draw(const State& view, Seat seat, Actions /*path*/, PlaneWriter& out) const override {
    const auto& position = view.as<Position>();
    for (const Seat side : {seat, 1 - seat}) {
      const Plane pieces = out.plane();
      const Plane captives = out.plane();
      for (int cell = kHome; cell <= kCells; ++cell) {
        const Stack stack = position.sides[side].stacks[cell];
        const int seen = side == seat ? cell : facing(cell);
        pieces.set(seen, stack.own, kMostPieces);
        captives.set(seen, stack.captives, kMostPieces);
      }
    }
    out.one_hot(position.thrown - 1, 5);
  }
};

}  // namespace
}  // namespace puluc

std::unique_ptr<GameLayout> puluc_layout(const Game& game) {
  return std::make_unique<puluc::RoadLayout>(game);
}

}  // namespace tablier
