// A game of each kind with chance, a broken game, and an agent that calls back into its host's
// lists.

#include <cstdlib>

#include "agents/plugin.hpp"
#include "engine/paint/painter.hpp"

// The plug-in's own copies of these, and not its host's.
namespace tablier {
GameEntry puluc_game();
GameEntry dominoes_game();
GameEntry shuffleboard_game();
GameEntry moulin_game();
}  // namespace tablier

namespace {

using namespace tablier;

GameEntry renamed(GameEntry entry, std::string_view name) {
  entry.name = name;
  entry.aliases = {};
  return entry;
}

struct NoWays final : Painter {
  paint::Picture picture(const State&, Seat, paint::Parts) const override { return {}; }
  std::vector<paint::Way> ways(const State&) const override { return {}; }
};

void load_borrower(const GamePtr& game, Spec& /*spec*/, Player& player) {
  player.make = load_player(load_game(game->info().spec), "flat").make;
}

}  // namespace

TABLIER_PLUGIN() {
  register_game(renamed(puluc_game(), "my-dice"));
  register_game(renamed(dominoes_game(), "my-tiles"));
  register_game(renamed(shuffleboard_game(), "my-pucks"));
  GameEntry broken = renamed(moulin_game(), "broken");
  broken.layout = nullptr;
  broken.painter = [](const Game&) -> std::unique_ptr<Painter> {
    return std::make_unique<NoWays>();
  };
  register_game(broken);
  register_agent({.name = "borrower", .summary = "", .keys = "", .load = load_borrower});
  if (const char* name = std::getenv("ONE_MORE_GAME")) register_game(renamed(moulin_game(), name));
}
