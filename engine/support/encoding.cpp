#include <iconv.h>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>

#include "engine/support/error.hpp"
#include "engine/support/files.hpp"

namespace tablier {
namespace {

/// `bytes` as UTF-8, or nothing if they are not valid in `encoding`.
std::optional<std::string> convert(std::string_view bytes, const char* encoding) {
  iconv_t opened = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(opened) == -1) fail("this system cannot read {}", encoding);
  const std::unique_ptr<void, int (*)(iconv_t)> converter(opened, iconv_close);
  std::string text;
  text.reserve(bytes.size());
  char* in = const_cast<char*>(std::to_address(bytes.begin()));  // iconv only reads it
  std::size_t in_left = bytes.size();
  std::string block(1 << 16, '\0');
  while (in_left > 0) {
    char* out = block.data();
    std::size_t out_left = block.size();
    const auto status = static_cast<std::ptrdiff_t>(iconv(opened, &in, &in_left, &out, &out_left));
    if (status == -1 && errno != E2BIG) return std::nullopt;
    text.append(block.data(), out);
  }
  return text;
}

/// The UTF-16 byte order that a mark, or the zero halves of Latin letters, give away.
const char* utf16_order(std::string_view bytes) {
  if (bytes.starts_with("\xff\xfe")) return "UTF-16LE";
  if (bytes.starts_with("\xfe\xff")) return "UTF-16BE";
  if (bytes.size() < 4 || (bytes[0] == 0) == (bytes[1] == 0)) return nullptr;
  return bytes[1] == 0 ? "UTF-16LE" : "UTF-16BE";
}

std::string to_utf8(std::string_view bytes) {
  if (const char* order = utf16_order(bytes)) {
    if (auto text = convert(bytes, order)) return *std::move(text);
  } else {
    for (const char* encoding : {"UTF-8", "WINDOWS-1252", "ISO-8859-1"}) {
      if (auto text = convert(bytes, encoding)) return *std::move(text);
    }
  }
  refuse("the file is not text in UTF-8, UTF-16 or Windows-1252");
}

}  // namespace

std::string decode_text(std::string_view bytes) {
  std::string text = to_utf8(bytes);
  constexpr std::string_view kMark = "\xef\xbb\xbf";
  std::size_t kept = 0;
  for (std::size_t i = text.starts_with(kMark) ? kMark.size() : 0; i < text.size(); ++i) {
    if (text[i] != '\r') {
      text[kept++] = text[i];
    } else if (text[i + 1] != '\n') {
      text[kept++] = '\n';
    }
  }
  text.resize(kept);
  return text;
}

}  // namespace tablier
