#pragma once

#ifndef TABLIER_NO_OLD_NAMES
namespace tablier {
using Luck = ChanceSampler;
}  // namespace tablier
#endif
