#pragma once

#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "train/learner/passes.hpp"
#include "train/learner/shampoo.hpp"
#include "train/learner/team.hpp"

namespace tablier::learning {

/// A network in training on the CPU, for the length of one training request. The team's size never
/// changes a result.
class CpuTrainer {
 public:
  /// All but the moments must outlive it.
  CpuTrainer(const TrainingRequest& request, const Network& network, const Moments& moments,
             Team& team);
  CpuTrainer(const CpuTrainer&) = delete;
  CpuTrainer& operator=(const CpuTrainer&) = delete;
  ~CpuTrainer() = default;

  /// Takes the request's steps, and returns their mean losses.
  Losses learn(const BatchSource& source);

  void store(std::vector<float>& weights, Moments& moments);

  /// The outputs for each sample, then the logit of each move.
  std::vector<float> predict(const Samples& samples);

 private:
  /// Leaves the batch's gradients in `passes_`.
  Losses pass(const Batch& batch);
  void prepare_shampoo(const BatchSource& source);
  void step_by_shampoo(const AdamStep& step);
  void each_strip(const std::function<void(std::size_t layer, int strip)>& task);

  const TrainingRequest& request_;
  const NetworkShape& shape_;
  Team& team_;
  std::vector<Layer> layers_;
  std::vector<std::pair<std::size_t, int>> strips_;
  Passes passes_;
  std::vector<Shampoo> shampoo_;  ///< Of each layer, if the request asks for it.
};

}  // namespace tablier::learning
