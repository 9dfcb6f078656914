#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "arena/play/openings.hpp"

namespace tablier {

/// The openings of a file named `place`: its positions, or the games of its PDN or JSON Lines.
/// Games are cut to `plies` moves, if that is given, and those of another game are passed over.
Openings parse_book(const Game& game, std::string_view text, std::string_view place,
                    std::optional<int> plies = {});

inline constexpr std::size_t kMostBallots = 1'000'000;

/// A position, and the tokens of the first moves and rolls that were found to lead to it.
struct Ballot {
  std::string position;
  std::string moves;
};

/// Every position that `plies` moves lead to from `start`, once each, in the order of the legal
/// moves. Finished games are left out. Each roll of the dice before a move is tried, and is no ply.
/// Refuses a game whose moves or deals can't be listed, and more than `kMostBallots` positions.
std::vector<Ballot> list_ballots(const Game& game, const State& start, int plies);

}  // namespace tablier
