#include "os/descriptor.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

namespace tablier {

Descriptor::~Descriptor() {
  if (number_ >= 0) ::close(number_);
}

std::optional<std::size_t> Descriptor::read(std::span<char> buffer) const {
  while (true) {
    const ssize_t got = ::read(number_, buffer.data(), buffer.size());
    if (got >= 0) return got;
    if (errno != EINTR) return std::nullopt;
  }
}

bool Descriptor::write(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t written = ::write(number_, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes.remove_prefix(written);
  }
  return true;
}

std::uint64_t Descriptor::size() const {
  struct stat status{};
  return ::fstat(number_, &status) == 0 ? status.st_size : 0;
}

bool Descriptor::sync() const { return ::fsync(number_) == 0; }

bool Descriptor::try_lock() const {
  // This sort of lock is not handed to children, and works over NFS.
  return ::lockf(number_, F_TLOCK, 0) == 0 || (errno != EACCES && errno != EAGAIN);
}

}  // namespace tablier
