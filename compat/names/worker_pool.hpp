#pragma once

#ifndef TABLIER_NO_OLD_NAMES
namespace tablier {
using Crew = WorkerPool;
}  // namespace tablier
#endif
