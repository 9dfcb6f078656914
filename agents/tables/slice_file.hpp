#pragma once

#include <memory>
#include <string>

#include "search/exact/slice_solver.hpp"

namespace tablier {

namespace os {
class MappedFile;
}

/// One slice of a table on the disk, in blocks that are compressed and checked each by itself.
/// Threads may share it. Whatever reads a damaged part throws `DamagedTable`.
class SliceFile {
 public:
  static constexpr std::uint64_t kBlock = 1 << 15;  ///< Positions.
  static constexpr std::size_t kBlockBytes = kBlock / 4;

  /// For the mover. A position without a move counts as lost.
  struct Counts {
    std::uint64_t won = 0;
    std::uint64_t drawn = 0;
    std::uint64_t lost = 0;
    std::uint64_t longest = 0;  ///< The most plies before an exit.
  };

  /// Reads only the header. `title` names the table and the slice.
  SliceFile(std::string path, std::string_view title, std::uint64_t size);

  /// Whole or not at all.
  static void write(const std::string& path, std::string_view title,
                    std::span<const std::uint16_t> cells, int threads);

  const Counts& counts() const { return counts_; }
  std::uint64_t blocks() const { return (size_ + kBlock - 1) / kBlock; }
  std::uint64_t bytes() const;

  /// Fills `kBlockBytes` with a block's packed fates.
  void read_fates(std::uint64_t block, std::uint8_t* out) const;

  /// Of a lost position.
  int plies(std::uint64_t number) const;

 private:
  std::size_t unpack(std::uint64_t frame, std::span<std::uint8_t> out) const;
  [[noreturn]] void damaged(std::string_view cause) const;

  std::string path_;
  std::uint64_t size_;
  std::shared_ptr<const os::MappedFile> file_;
  Counts counts_;
};

}  // namespace tablier
