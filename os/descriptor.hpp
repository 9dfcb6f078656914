#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

namespace tablier {

/// Owns an open file or pipe, and closes it. A call that fails leaves the cause in `errno`.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  int get() const { return number_; }
  explicit operator bool() const { return number_ >= 0; }

  /// Reads into the front of `buffer`, and returns how much: 0 at the end, nothing on a failure.
  std::optional<std::size_t> read(std::span<char> buffer) const;

  /// Writes all of `bytes`, or returns false.
  bool write(std::string_view bytes) const;

  /// In bytes; 0 if it is not known, as of a pipe.
  std::uint64_t size() const;

  /// Waits until all that was written is on the disk, or returns false.
  bool sync() const;

  /// Locks the file until this process closes it or ends. False only if another process holds the
  /// lock: a file system without locks stops nobody.
  bool try_lock() const;

 private:
  int number_;
};

}  // namespace tablier
