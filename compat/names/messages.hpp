#pragma once

#ifndef TABLIER_NO_OLD_NAMES
namespace tablier {
using Lesson = TrainingRequest;
}  // namespace tablier
#endif
