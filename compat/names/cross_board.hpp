#pragma once

#ifndef TABLIER_NO_OLD_NAMES
namespace tablier::cross {
using Table = SeatPlan;
}  // namespace tablier::cross
#endif
