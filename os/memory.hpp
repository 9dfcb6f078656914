#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "os/descriptor.hpp"

namespace tablier::os {

/// Zeroed memory that costs nothing until it is touched, a page at a time; null if there is none.
std::byte* reserve_pages(std::size_t bytes);
void release_pages(std::byte* start, std::size_t bytes);

/// Asks for huge pages, which suit memory that is read all over. A system may say no.
void prefer_huge_pages(std::byte* start, std::size_t bytes);

/// The bytes that this process could have at most: the machine's, or less under a limit.
std::uint64_t usable_memory();

/// Has the allocator keep large freed arrays for reuse, where it would return them to the system.
void keep_freed_memory();

/// A file's bytes, read only as they are touched and shared between processes.
class MappedFile {
 public:
  /// Throws `std::system_error`, which names `path`. The file may be closed afterwards.
  MappedFile(const Descriptor& file, std::string_view path);
  MappedFile(const MappedFile&) = delete;
  MappedFile& operator=(const MappedFile&) = delete;
  ~MappedFile();

  std::string_view bytes() const { return bytes_; }

 private:
  std::string_view bytes_;
};

}  // namespace tablier::os
