#pragma once

#ifndef TABLIER_NO_OLD_NAMES
namespace tablier {
using Pupil = Trainer;
using PupilMaker = TrainerMaker;
inline int serve_lessons(const std::function<TrainerMaker()>& start) {
  return serve_training_requests(start);
}
}  // namespace tablier
#endif
