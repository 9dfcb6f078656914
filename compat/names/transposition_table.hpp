#pragma once

#ifndef TABLIER_NO_OLD_NAMES
namespace tablier::alphabeta {
using Table = TranspositionTable;
}  // namespace tablier::alphabeta
#endif
