#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace tablier {

/// One point of one of TensorBoard's curves.
struct TensorBoardScalar {
  double wall_time = 0;  ///< Seconds since 1970.
  std::int64_t step = 0;
  std::string tag;  ///< A slash groups curves, as in "loss/value".
  float value = 0;
};

/// The bytes of a whole event file. TensorBoard finds it if its name holds "tfevents".
std::string tensorboard_file(std::span<const TensorBoardScalar> scalars);

/// Further records, to append to such a file.
std::string tensorboard_records(std::span<const TensorBoardScalar> scalars);

}  // namespace tablier
