#pragma once

#ifndef TABLIER_NO_OLD_NAMES
namespace tablier {
using Table = Matchup;
}  // namespace tablier
#endif
