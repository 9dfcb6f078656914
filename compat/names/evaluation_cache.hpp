#pragma once

#ifndef TABLIER_NO_OLD_NAMES
namespace tablier::alphabeta {
using Judge = EvaluationCache;
}  // namespace tablier::alphabeta
#endif
