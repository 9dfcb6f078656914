#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "os/descriptor.hpp"
#include "train/run/checkpoint.hpp"

namespace tablier {

inline constexpr std::string_view kCheckpointName = "checkpoint.safetensors";

/// A run's folder, held against other processes. The checkpoint is the run: every other file is
/// written from it, so a kill at any moment leaves nothing that can't be put right.
class RunFolder {
 public:
  /// Makes the folder if need be. Refuses one that another process trains in.
  explicit RunFolder(std::string folder);

  const std::string& name() const { return folder_; }
  std::string path(std::string_view file) const { return folder_ + "/" + std::string(file); }

  /// Nothing if no run has begun here. Refuses to begin one over another's files.
  std::optional<Checkpoint> load() const;

  /// Writes the config and the metrics as they stood at the checkpoint.
  void restore(const Checkpoint& checkpoint);

  /// Writes the checkpoint in place of the last, then the latest and the best network.
  void save(const Checkpoint& checkpoint) const;

  /// Adds one line to metrics.jsonl, and its numbers to the TensorBoard file.
  void append_metrics(const std::string& line) const;

  /// Keeps a network under networks/.
  void keep(const Snapshot& snapshot) const;

 private:
  void append(std::string_view name, std::string_view bytes) const;

  std::string folder_;
  Descriptor lock_;
  double began_ = 0;  ///< When, in seconds since 1970, had the run never paused.
};

}  // namespace tablier
