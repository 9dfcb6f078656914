#pragma once

#include <cstdint>
#include <vector>

#include "engine/playthrough.hpp"

namespace tablier {

/// Games stopped where a seat has a choice, in the first 40 plies of random play. Refuses a game
/// whose options leave no choice there.
std::vector<Playthrough> bench_positions(const Game& game, int wanted, std::uint64_t seed);

}  // namespace tablier
