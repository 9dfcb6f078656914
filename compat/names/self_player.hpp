#pragma once

#ifndef TABLIER_NO_OLD_NAMES
namespace tablier {
using Harvest = SelfPlayResult;
}  // namespace tablier
#endif
