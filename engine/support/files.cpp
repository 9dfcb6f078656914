#include "engine/support/files.hpp"

#include <cstdlib>
#include <filesystem>

#include "engine/support/draft.hpp"
#include "engine/support/encoding.hpp"
#include "engine/support/error.hpp"
#include "engine/support/input_file.hpp"

namespace tablier {

std::string read_file(const std::string& path, std::size_t most_bytes) {
  std::string bytes;
  InputFile(path, InputFile::Content::Bytes).append_rest(bytes, most_bytes);
  return bytes;
}

std::string read_text_file(const std::string& path) {
  const std::string bytes = read_text_bytes(path, std::size_t{1} << 31);
  return TextDecoder(path).decode(bytes);
}

void write_file(const std::string& path, std::string_view bytes) {
  write_file(path, std::span(&bytes, 1));
}

void write_file(const std::string& path, std::span<const std::string_view> pieces) {
  Draft draft(path);
  for (const std::string_view piece : pieces) draft.write(piece);
  draft.commit();
}

bool path_exists(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::exists(path, ignored);
}

bool is_plain_file(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::is_regular_file(path, ignored);
}

bool is_folder(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::is_directory(path, ignored);
}

std::string expand_home(std::string path) {
  const char* home = std::getenv("HOME");
  if (home != nullptr && (path == "~" || path.starts_with("~/"))) path.replace(0, 1, home);
  return path;
}

std::string user_folder(const char* variable, std::string_view fallback) {
  // The XDG specification says to ignore a relative path.
  const char* named = std::getenv(variable);
  if (named != nullptr && *named == '/') return fmt::format("{}/tablier", named);
  const char* home = std::getenv("HOME");
  return home != nullptr && *home != '\0' ? fmt::format("{}/{}/tablier", home, fallback) : "";
}

const EmbeddedFile* find_embedded(std::span<const EmbeddedFile> files, std::string_view name) {
  for (const EmbeddedFile& file : files) {
    if (file.name == name) return &file;
  }
  return nullptr;
}

}  // namespace tablier
