#include "engine/actions/layout.hpp"
#include "engine/games/lontu_holo/rules.hpp"

namespace tablier {
namespace lontu_holo {
namespace {

class RingsLayout final : public GameLayout {
 public:
  explicit RingsLayout(const Game& game)
      : GameLayout(game, {.actions = kHoles * kTargets, .planes = 2, .grid = {2, kHoles}}),
        seeds_(rules_of<Rules>(game).all_seeds()) {}

  int cell_image(int cell, int symmetry, Seat seat) const override {
    const Ring seed = heap(cell % kHoles, 1);
    const Position image =
        Rules::transform({.own = seed, .enemy = seed, .turn = seat, .quiet = 0}, symmetry);
    return cell < kHoles ? lowest(image.own) / 8 : kHoles + (lowest(image.enemy) / 8);
  }

  Action action_image(Action action, int symmetry, Seat seat) const override {
    const int target = action % kTargets;
    return (kTargets * cell_image(action / kTargets, symmetry, seat)) +
           (target == kNoTarget ? target : cell_image(kHoles + target, symmetry, seat) - kHoles);
  }

 private:
  static constexpr int kTargets = kNoTarget + 1;

  void spell(const State& state, Actions path, Continuations& out) const override {
    for (const Move move : legal_moves(state)) {
      const auto [hole, target] = Step::from_move(move);
      out.add(path, move, {(kTargets * hole) + target});
    }
  }

  void draw(const State& view, Seat seat, Actions /*path*/, PlaneWriter& out) const override {
    const auto& position = view.as<Position>();
    const Plane rings = out.plane();
    for (int hole = 0; hole < kHoles; ++hole) {
      rings.set(hole, seeds_in(position.side(seat), hole), seeds_);
      rings.set(kHoles + hole, seeds_in(position.side(1 - seat), hole), seeds_);
    }
    out.constant(position.quiet, kQuietLimit);
  }

  int seeds_;
};

}  // namespace
}  // namespace lontu_holo

std::unique_ptr<GameLayout> lontu_holo_layout(const Game& game) {
  return std::make_unique<lontu_holo::RingsLayout>(game);
}

}  // namespace tablier
