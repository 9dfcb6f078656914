#pragma once

#include <string>
#include <string_view>

#include "os/descriptor.hpp"

namespace tablier {

/// A file that is written piece by piece, yet whole or not at all: it grows beside its place, under
/// a name of its own, and is removed unless `commit` is reached. Of several drafts of one file, the
/// last to commit is kept.
class Draft {
 public:
  /// Refuses a path that can't be written.
  explicit Draft(std::string path);
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft();

  void write(std::string_view bytes) const;

  /// Flushes the file to the disk, and renames it.
  void commit();

 private:
  std::string path_;
  std::string partial_;  ///< Empty once committed, or if the path itself is written.
  Descriptor file_;
};

}  // namespace tablier
