#include "os/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace tablier::os {
namespace {

int open_flags(Open mode) {
  switch (mode) {
    case Open::Read: break;
    case Open::Append: return O_WRONLY | O_CREAT | O_APPEND;
    case Open::Overwrite: return O_WRONLY | O_CREAT | O_TRUNC;
    case Open::New: return O_WRONLY | O_CREAT | O_EXCL;
  }
  return O_RDONLY;
}

}  // namespace

Descriptor open(const std::string& path, Open mode) {
  return Descriptor(::open(path.c_str(), open_flags(mode) | O_CLOEXEC, 0666));
}

bool may_read(const std::string& path) { return ::access(path.c_str(), R_OK) == 0; }
bool may_write(const std::string& path) { return ::access(path.c_str(), W_OK) == 0; }
bool may_run(const std::string& path) { return ::access(path.c_str(), X_OK) == 0; }

std::optional<FileIdentity> file_identity(const std::string& path) {
  struct stat status{};
  if (::stat(path.c_str(), &status) != 0) return std::nullopt;
  return FileIdentity{.device = static_cast<std::uint64_t>(status.st_dev), .node = status.st_ino};
}

bool names_open_stream(const std::string& path) {
  return path.starts_with("/dev/std") || path.starts_with("/dev/fd/") || path.starts_with("/proc/");
}

}  // namespace tablier::os
