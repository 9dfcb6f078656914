#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>

#include "os/descriptor.hpp"

// What std::filesystem lacks. A call that fails leaves the cause in `errno`.

namespace tablier::os {

enum class Open : std::uint8_t {
  Read,
  Append,     ///< Makes the file if it is missing. Each write stays whole among several writers.
  Overwrite,  ///< Makes the file if it is missing, and empties it.
  New         ///< Makes the file, and fails if anything has that name.
};

/// Empty on a failure. No program that we start inherits it.
Descriptor open(const std::string& path, Open mode);

/// Whether this process has the right. They are false of a path that is missing.
bool may_read(const std::string& path);
bool may_write(const std::string& path);
bool may_run(const std::string& path);

/// The same under every name of one file or pipe.
struct FileIdentity {
  std::uint64_t device = 0;
  std::uint64_t node = 0;

  auto operator<=>(const FileIdentity&) const = default;
};

std::optional<FileIdentity> file_identity(const std::string& path);

/// Whether the path names a stream that is open already, as /dev/stdout does.
bool names_open_stream(const std::string& path);

}  // namespace tablier::os
