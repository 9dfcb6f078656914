#pragma once

#include <functional>
#include <memory>

#include "agents/network/network.hpp"
#include "train/learner/lesson.hpp"
#include "train/samples.hpp"

namespace tablier {

/// A network in training, for the length of one lesson. `train/programs/learner.cpp` has the one
/// that LibTorch runs.
class Pupil {
 public:
  virtual ~Pupil() = default;
  virtual std::vector<float> predict(const Samples& batch) = 0;
  virtual SingleCalls time_single_calls(const Samples& batch) = 0;
  virtual Losses step(const Samples& batch, std::int64_t number) = 0;
  /// Brings the weights and moments that it was made from up to date.
  virtual void finish() = 0;
};

using PupilMaker = std::function<std::unique_ptr<Pupil>(const Lesson&, Network&, Moments&)>;

/// The learner's end of the pipes: gives lessons from standard input until that ends. `start` may
/// throw to say why it can't. Returns the exit status.
int serve_lessons(const std::function<PupilMaker()>& start);

}  // namespace tablier
