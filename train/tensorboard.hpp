#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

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

/// How to bring an event file up to date without replacing it, which TensorBoard would not notice.
struct TensorBoardRepair {
  std::size_t kept =
      0;  ///< The file's whole records, in bytes. What follows them is to be cut off.
  std::string appended{};
};

/// Makes the curves of `file`, which may be empty, those of `scalars`, which are in order of step.
/// Steps that it lacks are added, and TensorBoard is told to forget any past the last.
TensorBoardRepair tensorboard_repair(std::string_view file,
                                     std::span<const TensorBoardScalar> scalars);

}  // namespace tablier
