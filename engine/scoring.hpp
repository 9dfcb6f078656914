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

}  // namespace tablier
