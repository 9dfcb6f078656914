#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/games/dames/board.hpp"

namespace tablier::dames {

/// The numbers of the squares where a piece starts, lands and stops.
using Path = std::vector<int>;

/// The squares of a move such as `32-28` or `4x27x38x15`, if it has that shape.
std::optional<Path> parse_path(std::string_view text);

/// The whole path of a legal move. A king that goes straight on lands just behind what it took.
Path path_of(const Position& position, Move move);

/// The legal moves that fit `squares`: both ends, and in order any of the landings between.
std::vector<Move> moves_along(const Position& position, const Path& squares);

/// The message for a `text` that fits all of `moves`, which names them.
std::string ambiguity(const Position& position, std::string_view text,
                      const std::vector<Move>& moves);

}  // namespace tablier::dames
