#include "engine/games/dice/hop_layout.hpp"
#include "engine/games/hounds/rules.hpp"

namespace tablier {
namespace hounds {
namespace {

class LanesLayout final : public dice::HopLayout {
 public:
  explicit LanesLayout(const Game& game)
      : HopLayout(game, {.actions = kExit + 1, .planes = 8, .grid = {kExit + 1}}) {}

 private:
  void draw(const State& view, Seat seat, Actions /*path*/, PlaneWriter& out) const override {
    const auto& position = view.as<Position>();
    for (const Lane& lane : {position.lanes[seat], position.lanes[1 - seat]}) {
      const Plane pegs = out.plane();
      pegs.set(kWaiting, lane.waiting, kPegs);
      for (const int hole : Each(lane.holes)) pegs.set(hole);
      pegs.set(kExit, lane.out(), kPegs);
    }
    out.one_hot(position.thrown - 1, 5);
    out.flag(position.entered);
  }
};

}  // namespace
}  // namespace hounds

std::unique_ptr<GameLayout> hounds_and_jackals_layout(const Game& game) {
  return std::make_unique<hounds::LanesLayout>(game);
}

}  // namespace tablier
