#pragma once

#ifndef TABLIER_NO_OLD_NAMES
namespace tablier::pucks {
using Table = ShotRules;
}  // namespace tablier::pucks
#endif
