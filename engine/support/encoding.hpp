#pragma once

#include <string>
#include <string_view>

namespace tablier {

/// Turns the bytes of one file, whole or in pieces that end with a line, into UTF-8 with `\n` line
/// ends. It logs the encoding if it had to detect one, and warns of bytes that are no character.
class TextDecoder {
 public:
  /// `name` stands for the file in the log.
  explicit TextDecoder(std::string name);
  /// For a file to which `--encoding` applies. An empty `encoding` is detected, and an unknown one
  /// is refused.
  TextDecoder(std::string name, std::string encoding);

  std::string decode(std::string_view bytes);

 private:
  std::string name_;
  std::string encoding_;
  std::string_view remedy_;  ///< For a wrong detection.
  std::string logged_;       ///< The encoding that the log last named.
};

/// Whether a file starts as UTF-16 or UTF-32 do, which give an ASCII character zero bytes. Such
/// text may be valid UTF-8 too, and can't be cut into lines before it is decoded.
bool has_wide_characters(std::string_view bytes);

}  // namespace tablier
