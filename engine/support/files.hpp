#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "os/self.hpp"

namespace tablier {

/// The bytes of a file. Refuses one that is missing, unreadable or longer than `most_bytes`.
std::string read_file(const std::string& path, std::size_t most_bytes = std::size_t{1} << 31);

/// A text file as UTF-8 with `\n` line ends, however it was saved. Another encoding, such as
/// UTF-16 or Windows-1252, is detected and logged.
std::string read_text_file(const std::string& path);

/// What `read_text_file` does to the bytes that it has read, with nothing logged.
std::string decode_text(std::string_view bytes);

/// Writes a file whole or not at all: beside its place, flushed to the disk, then renamed.
/// A failure leaves what was at `path` as it was.
void write_file(const std::string& path, std::string_view bytes);
void write_file(const std::string& path, std::span<const std::string_view> pieces);

/// These follow links, and are false of a path that is missing or out of reach.
bool path_exists(const std::string& path);
bool is_plain_file(const std::string& path);
bool is_folder(const std::string& path);

/// `path` with the home folder for a leading `~/`, for paths that no shell has seen.
std::string expand_home(std::string path);

/// Tablier's folder in the one that an XDG variable names, or else in `fallback` under the home
/// folder. Empty if neither is set. It need not exist.
std::string user_folder(const char* variable, std::string_view fallback);

/// A file that is built into the program, by `tablier_embed` in CMake.
struct EmbeddedFile {
  std::string_view name;
  std::string_view bytes;
};

/// The file of that name, or null.
const EmbeddedFile* find_embedded(std::span<const EmbeddedFile> files, std::string_view name);

}  // namespace tablier
