#include "os/memory.hpp"

#include <malloc.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>

#include <cerrno>
#include <string>
#include <system_error>

namespace tablier::os {

std::byte* reserve_pages(std::size_t bytes) {
  void* start = ::mmap(nullptr, bytes, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  return start == MAP_FAILED ? nullptr : static_cast<std::byte*>(start);
}

void release_pages(std::byte* start, std::size_t bytes) { ::munmap(start, bytes); }

void prefer_huge_pages([[maybe_unused]] std::byte* start, [[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
  ::madvise(start, bytes, MADV_HUGEPAGE);
#endif
}

std::uint64_t usable_memory() {
  std::uint64_t bytes =
      static_cast<std::uint64_t>(::sysconf(_SC_PHYS_PAGES)) * ::sysconf(_SC_PAGESIZE);
  rlimit limit{};
  if (::getrlimit(RLIMIT_AS, &limit) == 0) bytes = std::min<std::uint64_t>(bytes, limit.rlim_cur);
  std::uint64_t of_container = 0;
  if (std::ifstream("/sys/fs/cgroup/memory.max") >> of_container)
    bytes = std::min(bytes, of_container);
  return bytes;
}

void keep_freed_memory() {
#ifdef __GLIBC__
  ::mallopt(M_MMAP_THRESHOLD, 32 << 20);
  ::mallopt(M_TRIM_THRESHOLD, 256 << 20);
#endif
}

MappedFile::MappedFile(const Descriptor& file, std::string_view path) {
  const auto size = static_cast<std::size_t>(file.size());
  if (size == 0) return;
  void* start = ::mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file.get(), 0);
  if (start == MAP_FAILED) {
    const int cause = errno;
    throw std::system_error(cause, std::generic_category(), "cannot map " + std::string(path));
  }
  bytes_ = {static_cast<const char*>(start), size};
}

MappedFile::~MappedFile() {
  if (!bytes_.empty()) ::munmap(const_cast<char*>(bytes_.data()), bytes_.size());
}

}  // namespace tablier::os
