#include "engine/paint/painter.hpp"

#include <set>

#include "engine/conformance/checks.hpp"

namespace tablier::conformance {

void check_gestures(const Visit& visit) {
  const Game& game = visit.game;
  if (game.info().entry.painter == nullptr) return;
  const std::unique_ptr<Painter> painter = paint::painter_for(game);
  const State view = game.view(visit.state, visit.state.actor());
  const paint::Picture picture = painter->picture(view, view.actor(), {});
  std::set<Move> enterable;
  for (const paint::Way& way : painter->ways(view)) {
    require(!way.parts.empty(), "a way to enter a move must have a part");
    for (const int spot : {way.parts[0].from, way.parts[0].to}) {
      require(spot == paint::kNoSpot || picture.spot(spot) != nullptr,
              "a move must start on spots that the picture has");
    }
    enterable.insert(way.move);
  }
  require(std::vector(enterable.begin(), enterable.end()) == sorted_moves(game, view),
          "the painter's ways must enter exactly the legal moves");
}

}  // namespace tablier::conformance
