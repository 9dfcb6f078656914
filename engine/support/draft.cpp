#include "engine/support/draft.hpp"

#include <cstdio>
#include <filesystem>

#include "engine/support/error.hpp"
#include "os/entropy.hpp"
#include "os/files.hpp"

namespace tablier {
namespace {

/// What a link leads to, which is replaced or made in its stead. /dev/stdout and its like stand for
/// an open stream, even when that is a file.
std::string past_links(std::filesystem::path path) {
  constexpr int kMostLinks = 40;
  for (int links = 0; links < kMostLinks && !os::names_open_stream(path); ++links) {
    std::error_code not_a_link;
    const std::filesystem::path target = std::filesystem::read_symlink(path, not_a_link);
    if (not_a_link) break;
    path = path.parent_path() / target;
  }
  return path;
}

/// A name beside `path` that no other writer, on any machine, will choose.
std::string partial_path(const std::string& path) {
  const std::string name = fmt::format("tablier-{:016x}.partial", os::unguessable());
  return std::filesystem::path(path).replace_filename(name);
}

}  // namespace

Draft::Draft(std::string path) : path_(past_links(std::move(path))) {
  std::error_code ignored;
  const std::filesystem::file_status old = std::filesystem::symlink_status(path_, ignored);
  const bool replaces = is_regular_file(old);
  if (replaces && !os::may_write(path_)) refuse("cannot write {}: {}", path_, system_message());
  // A device or a pipe is written through and never replaced.
  if (replaces || old.type() == std::filesystem::file_type::not_found) {
    partial_ = partial_path(path_);
  }
  file_ =
      partial_.empty() ? os::open(path_, os::Open::Overwrite) : os::open(partial_, os::Open::New);
  if (!file_) refuse("cannot write {}: {}", path_, system_message());
  if (replaces) {
    std::filesystem::permissions(partial_, old.permissions() & std::filesystem::perms::all,
                                 ignored);
  }
}

Draft::~Draft() {
  if (!partial_.empty()) std::remove(partial_.c_str());
}

void Draft::write(std::string_view bytes) const {
  if (!file_.write(bytes)) fail("cannot write {}: {}", path_, system_message());
}

void Draft::commit() {
  if (partial_.empty()) return;
  if (!file_.sync() || std::rename(partial_.c_str(), path_.c_str()) != 0) {
    fail("cannot write {}: {}", path_, system_message());
  }
  partial_.clear();
}

}  // namespace tablier
