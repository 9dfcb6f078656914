#pragma once

#include "engine/catalogue.hpp"
#include "engine/support/text.hpp"
#include "tests/support/games.hpp"

namespace tablier::testing {

/// Each throw with its number of ways among `falls`, in the order of the tokens: "@1:4 @2:6".
inline std::string throw_ways(std::string_view spec, std::string_view position, int falls) {
  const GamePtr game = load_game(spec);
  const State state = game->parse_position(position);
  OutcomeList outcomes;
  game->chance()->outcomes(state, outcomes);
  std::vector<std::string> items;
  for (const Outcome& outcome : outcomes) {
    items.push_back(
        fmt::format("{}:{:g}", game->move_text(state, outcome.move), outcome.probability * falls));
  }
  return join(Moves(items).tokens, " ");
}

}  // namespace tablier::testing
