#pragma once

#include <string>
#include <vector>

#include "app/cli/command.hpp"
#include "engine/playthrough.hpp"

namespace tablier {

/// `--position P --moves "M M"`, for the commands that look at one position.
struct PositionArguments {
  std::string position;
  std::string moves;

  void add_to(std::vector<Argument>& arguments) {
    arguments.push_back(
        {.name = "--position", .target = &position, .help = "start here; see tablier rules GAME"});
    arguments.push_back({.name = "--moves",
                         .target = &moves,
                         .help = "then play these moves and outcomes",
                         .may_be_empty = true});
  }

  /// A seat's view will do as the position, if no moves follow it.
  Playthrough load(const Game& game) const {
    const std::string start = position.empty() ? "start" : position;
    Playthrough playthrough(game,
                            moves.empty() ? game.parse_view(start) : game.parse_position(start));
    playthrough.play_all(moves);
    return playthrough;
  }
};

}  // namespace tablier
