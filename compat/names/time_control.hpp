#pragma once

#ifndef TABLIER_NO_OLD_NAMES
namespace tablier {
using Pace = TimeControl;
}  // namespace tablier
#endif
