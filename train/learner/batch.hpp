#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "train/samples.hpp"

namespace tablier::learning {

/// Gives the records of a training request's step, counted from 0. A team calls it from several
/// threads at once, in any order.
using BatchSource = std::function<std::string(int step)>;

/// The samples of one step. Those with moves come first, so that the policy's layers read one run
/// of rows. Then they go by their number of features, which makes the loops over them predictable.
struct Batch {
  /// Refuses records that a network of this shape can't read.
  void fill(std::string_view records, const NetworkShape& shape);

  Samples samples;
  std::int64_t choices = 0;   ///< How many have moves.
  float advantage_scale = 0;  ///< Gives their advantages a mean square of 1.
};

}  // namespace tablier::learning
