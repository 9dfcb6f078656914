#include "engine/actions/layout.hpp"
#include "engine/games/dominoes/rules.hpp"

namespace tablier {
namespace dominoes {
namespace {

constexpr int pair_of(int row, int column) { return (kNumbers * row) + column; }

/// A plane with each tile both ways round.
void draw_tiles(Tiles tiles, PlaneWriter& out) {
  const Plane plane = out.plane();
  for (const int tile : Each(tiles)) {
    plane.set(pair_of(kHalves[tile].high, kHalves[tile].low));
    plane.set(pair_of(kHalves[tile].low, kHalves[tile].high));
  }
}

class TilesLayout final : public GameLayout {
 public:
  explicit TilesLayout(const Game& game)
      : GameLayout(game, {.actions = kPassAction + 1,
                          .planes = 5 + (3 * game.seats()),
                          .grid = {kNumbers, kNumbers}}) {}

 private:
  static constexpr Action kPassAction = kNumbers * kNumbers;

  void spell(const State& state, Actions path, Continuations& out) const override {
    for (const Move move : legal_moves(state)) {
      const auto [tile, against] = Lay::from_move(move);
      out.add(path, move,
              {move == kPass ? kPassAction : pair_of(against, other_half(tile, against))});
    }
  }

  void draw(const State& view, Seat seat, Actions /*path*/, PlaneWriter& out) const override {
    const auto& position = view.as<Position>();
    const bool open = position.length > 0;
    draw_tiles(position.hands[seat], out);
    draw_tiles(position.laid, out);
    draw_tiles(open ? bit(tile_of(position.left(), position.right())) : 0, out);
    draw_tiles(open ? bit(position.opening) : 0, out);
    out.constant(position.stock(), kTileCount);
    for (int i = 0; i < game().seats(); ++i) {
      const Seat other = (seat + i) % game().seats();
      const Lacks& lacks = position.lacks[other];
      out.constant(position.held[other], kTileCount);
      const Plane without = out.plane();
      for (int cell = 0; cell < cells(); ++cell) {
        without.set(cell, lacks.oldest[cell / kNumbers], kTileCount);
      }
      out.constant(lacks.oldest[kBetterOpener], kTileCount);
    }
  }
};

}  // namespace
}  // namespace dominoes

std::unique_ptr<GameLayout> dominoes_layout(const Game& game) {
  return std::make_unique<dominoes::TilesLayout>(game);
}

}  // namespace tablier
