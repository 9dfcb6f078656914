#pragma once

#include <functional>
#include <memory>

#include "agents/network/network.hpp"
#include "train/learner/messages.hpp"
#include "train/samples.hpp"

namespace tablier {

/// A network in training, for the length of one training request. `train/programs/learner.cpp` has
/// the one that LibTorch runs.
class Trainer {
 public:
  virtual ~Trainer() = default;
  virtual std::vector<float> predict(const Samples& batch) = 0;
  virtual SingleCalls time_single_calls(const Samples& batch) = 0;
  virtual Losses step(const Samples& batch, std::int64_t number) = 0;
  /// Brings the weights and moments that it was made from up to date.
  virtual void finish() = 0;
};

using TrainerMaker =
    std::function<std::unique_ptr<Trainer>(const TrainingRequest&, Network&, Moments&)>;

/// The learner's end of the pipes: gives training requests from standard input until that ends.
/// `start` may throw to say why it can't. Returns the exit status.
int serve_training_requests(const std::function<TrainerMaker()>& start);

}  // namespace tablier

#include "compat/names/service.hpp"
