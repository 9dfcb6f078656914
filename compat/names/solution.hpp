#pragma once

#ifndef TABLIER_NO_OLD_NAMES
namespace tablier::exact {
using Table = Tablebase;
}  // namespace tablier::exact
#endif
