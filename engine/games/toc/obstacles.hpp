#pragma once

#include "engine/games/toc/board.hpp"
#include "engine/story/message.hpp"

namespace tablier::toc {

/// Why `colour` has no way to play a card of `rank`.
Message obstacle(const Course& course, const Board& board, Seat colour, int rank);

}  // namespace tablier::toc
