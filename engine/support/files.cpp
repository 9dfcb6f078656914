#include "engine/support/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <system_error>

#include "engine/support/descriptor.hpp"
#include "engine/support/draft.hpp"
#include "engine/support/error.hpp"

namespace tablier {
namespace {

std::string last_error() { return std::generic_category().message(errno); }

}  // namespace

std::string read_file(const std::string& path, std::size_t most_bytes) {
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  struct stat status{};
  if (!file || ::fstat(file.get(), &status) != 0) refuse("cannot read {}: {}", path, last_error());
  const auto check_size = [&](std::size_t size) {
    if (size > most_bytes) refuse("{} is longer than the limit of {} bytes", path, most_bytes);
  };
  check_size(status.st_size);
  std::string bytes;
  bytes.reserve(status.st_size);
  std::array<char, 1 << 16> block;
  while (const ssize_t got = ::read(file.get(), block.data(), block.size())) {
    if (got < 0 && errno == EINTR) continue;
    if (got < 0) refuse("cannot read {}: {}", path, last_error());
    bytes.append(block.data(), got);
    check_size(bytes.size());
  }
  return bytes;
}

std::string read_text_file(const std::string& path) { return decode_text(read_file(path)); }

void write_file(const std::string& path, std::string_view bytes) {
  write_file(path, std::span(&bytes, 1));
}

void write_file(const std::string& path, std::span<const std::string_view> pieces) {
  Draft draft(path);
  for (const std::string_view piece : pieces) draft.write(piece);
  draft.commit();
}

Draft::Draft(std::string path) : path_(std::move(path)) {
  // A device, a pipe or a link, such as /dev/stdout, is written through and never replaced.
  struct stat status{};
  const bool in_place = ::lstat(path_.c_str(), &status) == 0 && !S_ISREG(status.st_mode);
  if (!in_place) partial_ = path_ + ".partial";
  const std::string& target = in_place ? path_ : partial_;
  file_ = Descriptor(::open(target.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
  if (!file_) refuse("cannot write {}: {}", path_, last_error());
}

Draft::~Draft() {
  if (!partial_.empty()) ::unlink(partial_.c_str());
}

void Draft::write(std::string_view bytes) const {
  if (!file_.write(bytes)) fail("cannot write {}: {}", path_, last_error());
}

void Draft::commit() {
  if (partial_.empty()) return;
  if (::fsync(file_.get()) != 0 || std::rename(partial_.c_str(), path_.c_str()) != 0) {
    fail("cannot write {}: {}", path_, last_error());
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
