#pragma once

#ifndef TABLIER_NO_OLD_NAMES
namespace tablier::alphabeta {
using Prober = SearchWorker;
using ProberMaker = SearchWorkerMaker;
}  // namespace tablier::alphabeta
#endif
