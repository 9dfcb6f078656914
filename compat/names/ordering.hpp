#pragma once

#ifndef TABLIER_NO_OLD_NAMES
namespace tablier::alphabeta {
using MoveRecords = HistoryTables;
using Sequel = Continuation;
}  // namespace tablier::alphabeta
#endif
