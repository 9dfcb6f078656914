#pragma once

#include "engine/types.hpp"

namespace tablier {

/// Each seat's share of the opposing seats that it beat, a tie counting half.
Values scores_of(const Result& result, int seats, const Teams& teams);

/// The scores that strengths expect.
Values scores_of(const Strengths& strengths, int seats, const Teams& teams);

/// Whether all seats share one place.
bool is_draw(const Result& result, int seats);

/// Whether `seat` took first place, and no opponent shared it.
bool won_outright(const Result& result, Seat seat, int seats, const Teams& teams);

/// How a seat gives a game up.
enum class Concession : std::uint8_t { Resignation, Forfeit };

/// A game given up: `loser` and any partner come last, and the others share first place.
/// `Game::conceded` also counts a game's own points.
Result lost_by(Seat loser, const Teams& teams);

}  // namespace tablier
