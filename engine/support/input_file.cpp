#include "engine/support/input_file.hpp"

#include <algorithm>
#include <array>

#include "engine/support/error.hpp"
#include "os/files.hpp"

namespace tablier {
namespace {

[[noreturn]] void refuse_unreadable(const std::string& path) {
  refuse("cannot read {}: {}", path, system_message());
}

}  // namespace

InputFile::InputFile(std::string path, Content content)
    : path_(std::move(path)), content_(content), file_(os::open(path_, os::Open::Read)) {
  if (!file_) refuse_unreadable(path_);
  size_ = std::min<std::uint64_t>(file_.size(), SIZE_MAX);
}

bool InputFile::append_block(std::string& bytes) {
  constexpr std::size_t kBlockBytes = std::size_t{1} << 20;
  std::array<char, 1 << 16> buffer;
  for (const std::size_t goal = bytes.size() + kBlockBytes; !ended_ && bytes.size() < goal;) {
    const std::optional<std::size_t> got = file_.read(buffer);
    if (!got) refuse_unreadable(path_);
    ended_ = *got == 0;
    const std::string_view piece(buffer.data(), *got);
    if (content_ == Content::Text) check_lines(piece);
    bytes += piece;
  }
  return !ended_;
}

void InputFile::append_rest(std::string& bytes, std::size_t most_bytes) {
  for (bool more = true; std::max(size_, bytes.size()) <= most_bytes; more = append_block(bytes)) {
    if (!more) return;
    // Text earns the room for all of it only by getting past the length of one line.
    if (content_ == Content::Bytes || bytes.size() > kLongestLine) bytes.reserve(size_);
  }
  refuse("{} is longer than the limit of {} bytes", path_, most_bytes);
}

/// A piece is far shorter than the limit, so only a line that spans pieces can pass it.
void InputFile::check_lines(std::string_view piece) {
  const auto ends = [](char letter) { return letter == '\n' || letter == '\r'; };
  const auto first_end = std::find_if(piece.begin(), piece.end(), ends);
  line_bytes_ += first_end - piece.begin();
  if (line_bytes_ > kLongestLine) {
    refuse("{}:{}: the line is longer than the limit of {} bytes", path_, line_, kLongestLine);
  }
  if (first_end == piece.end()) return;
  line_bytes_ = std::find_if(piece.rbegin(), piece.rend(), ends) - piece.rbegin();
  for (std::size_t at = 0; (at = piece.find('\n', at) + 1) != 0;) ++line_;
}

std::string read_text_bytes(const std::string& path, std::size_t most_bytes) {
  std::string bytes;
  InputFile(path, InputFile::Content::Text).append_rest(bytes, most_bytes);
  return bytes;
}

}  // namespace tablier
