#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "os/descriptor.hpp"

namespace tablier {

/// A file or a pipe, read a block at a time, so that a bad one is refused before it fills memory.
class InputFile {
 public:
  enum class Content : std::uint8_t {
    Bytes,
    Text  ///< Refused at a line longer than `kLongestLine`.
  };

  static constexpr std::size_t kLongestLine = std::size_t{16} << 20;

  /// Refuses a file that is missing or unreadable.
  InputFile(std::string path, Content content);

  /// Appends about a mebibyte to `bytes`, and says whether more may follow.
  bool append_block(std::string& bytes);

  /// Appends all that is left. Refuses a file longer than `most_bytes`.
  void append_rest(std::string& bytes, std::size_t most_bytes);

 private:
  void check_lines(std::string_view piece);

  std::string path_;
  Content content_;
  Descriptor file_;
  std::size_t size_ = 0;  ///< 0 if it is not known, as of a pipe.
  bool ended_ = false;
  std::int64_t line_ = 1;
  std::size_t line_bytes_ = 0;
};

/// The bytes of a text file, not yet decoded. Refuses one longer than `most_bytes`.
std::string read_text_bytes(const std::string& path, std::size_t most_bytes);

}  // namespace tablier
