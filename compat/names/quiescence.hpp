#pragma once

#ifndef TABLIER_NO_OLD_NAMES
namespace tablier::alphabeta {
template <class Board>
using Walker = Quiescence<Board>;
}  // namespace tablier::alphabeta
#endif
