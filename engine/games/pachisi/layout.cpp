#include "engine/games/cross/planes.hpp"
#include "engine/games/dice/hop_layout.hpp"
#include "engine/games/pachisi/rules.hpp"

namespace tablier {
namespace pachisi {
namespace {

class PathLayout final : public dice::HopLayout {
 public:
  explicit PathLayout(const Game& game)
      : HopLayout(game, {.actions = kFinished + 1,
                         .planes = cross::planes_of_board(game.seats()) + game.seats() + 7,
                         .grid = {cross::kPathCells}}),
        table_(rules_of<Rules>(game).table()) {}

 private:
  void draw(const State& view, Seat seat, Actions /*path*/, PlaneWriter& out) const override {
    const auto& position = view.as<Position>();
    cross::draw_board(table_, position.pieces, seat, out);
    for (int i = 0; i < table_.seats; ++i) out.flag(has(position.begun, (seat + i) % table_.seats));
    for (const int thrown : {2, 3, 4, 5, 6, 10, 25}) out.flag(position.thrown == thrown);
  }

  cross::SeatPlan table_;
};

}  // namespace
}  // namespace pachisi

std::unique_ptr<GameLayout> pachisi_layout(const Game& game) {
  return std::make_unique<pachisi::PathLayout>(game);
}

}  // namespace tablier
