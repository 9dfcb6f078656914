#include "engine/support/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <climits>
#include <cstdio>
#include <cstdlib>

#include "engine/support/draft.hpp"
#include "engine/support/error.hpp"
#include "engine/support/input_file.hpp"
#include "os/descriptor.hpp"

namespace tablier {
namespace {

/// What a link leads to, which is replaced in its stead. /dev/stdout and its like stand for an open
/// stream, even when that is a file.
std::string past_link(const std::string& path) {
  struct stat status{};
  std::array<char, PATH_MAX> target{};
  const bool follow = !path.starts_with("/dev/") && !path.starts_with("/proc/") &&
                      ::lstat(path.c_str(), &status) == 0 && S_ISLNK(status.st_mode);
  return follow && ::realpath(path.c_str(), target.data()) != nullptr ? target.data() : path;
}

}  // namespace

std::string read_file(const std::string& path, std::size_t most_bytes) {
  std::string bytes;
  InputFile(path, InputFile::Content::Bytes).append_rest(bytes, most_bytes);
  return bytes;
}

std::string read_text_file(const std::string& path) {
  const std::string bytes = read_text_bytes(path, std::size_t{1} << 31);
  return at_place(path, [&] { return decode_text(bytes); });
}

void write_file(const std::string& path, std::string_view bytes) {
  write_file(path, std::span(&bytes, 1));
}

void write_file(const std::string& path, std::span<const std::string_view> pieces) {
  Draft draft(path);
  for (const std::string_view piece : pieces) draft.write(piece);
  draft.commit();
}

bool is_folder(const std::string& path) {
  struct stat status{};
  return ::stat(path.c_str(), &status) == 0 && S_ISDIR(status.st_mode);
}

std::string expand_home(std::string path) {
  const char* home = std::getenv("HOME");
  if (home != nullptr && (path == "~" || path.starts_with("~/"))) path.replace(0, 1, home);
  return path;
}

std::string own_folder() {
  std::array<char, PATH_MAX> path{};
  if (::readlink("/proc/self/exe", path.data(), path.size() - 1) <= 0) return "";
  const std::string_view text = path.data();
  return std::string(text.substr(0, text.rfind('/')));
}

Draft::Draft(std::string path) : path_(std::move(path)) {
  path_ = past_link(path_);
  // A device or a pipe is written through and never replaced.
  struct stat status{};
  const bool exists = ::lstat(path_.c_str(), &status) == 0;
  const bool replaces = exists && S_ISREG(status.st_mode);
  if (replaces && ::access(path_.c_str(), W_OK) != 0) {
    refuse("cannot write {}: {}", path_, system_message());
  }
  if (replaces || !exists) partial_ = path_ + ".partial";
  const std::string& target = partial_.empty() ? path_ : partial_;
  file_ = Descriptor(::open(target.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
  if (!file_) refuse("cannot write {}: {}", path_, system_message());
  if (replaces) ::fchmod(file_.get(), status.st_mode & 0777);
}

Draft::~Draft() {
  if (!partial_.empty()) ::unlink(partial_.c_str());
}

void Draft::write(std::string_view bytes) const {
  if (!file_.write(bytes)) fail("cannot write {}: {}", path_, system_message());
}

void Draft::commit() {
  if (partial_.empty()) return;
  if (::fsync(file_.get()) != 0 || std::rename(partial_.c_str(), path_.c_str()) != 0) {
    fail("cannot write {}: {}", path_, system_message());
  }
  partial_.clear();
}

const EmbeddedFile* find_embedded(std::span<const EmbeddedFile> files, std::string_view name) {
  for (const EmbeddedFile& file : files) {
    if (file.name == name) return &file;
  }
  return nullptr;
}

}  // namespace tablier
