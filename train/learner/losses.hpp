#pragma once

#include <span>

#include "train/learner/batch.hpp"
#include "train/learner/matrix.hpp"
#include "train/learner/messages.hpp"

namespace tablier::learning {

/// Some samples of a batch, and what is to be learned from them. Each function turns the network's
/// logits for these samples into the gradient of the batch's loss, and adds their part to `losses`.
struct Objective {
  const TrainingRequest& request;
  const NetworkShape& shape;
  const Batch& batch;
  std::int64_t first;
  std::int64_t count;

  /// Cross-entropy, for the values and the extras, and the squared error in the extras' worth,
  /// which `losses` leaves out. The rows have no gaps beyond whole lines.
  void of_outputs(Rows logits, Losses& losses) const;

  /// Cross-entropy or PPO's loss, over the moves of the samples that have any.
  void of_moves(std::span<float> logits, Losses& losses) const;
};

}  // namespace tablier::learning
