#pragma once

#include <toml++/toml.h>

#include <algorithm>
#include <string>
#include <string_view>

#include "engine/support/encoding.hpp"
#include "engine/support/error.hpp"
#include "engine/support/files.hpp"

// Slow to compile: include it in source files only, and in few.

namespace tablier {

inline constexpr std::size_t kMostConfigBytes = std::size_t{1} << 20;
/// Each dot in a key nests a table, and toml++ walks and frees tables by recursion.
inline constexpr std::ptrdiff_t kMostConfigDots = 4000;

/// The text of a TOML file, of which no more than the limit is read.
inline std::string read_toml_text(const std::string& path) {
  const std::string bytes = read_file(path, kMostConfigBytes);
  return TextDecoder(path).decode(bytes);
}

/// Refusals name `place` and the line.
inline toml::table parse_toml(std::string_view text, const std::string& place) {
  if (text.size() > kMostConfigBytes || std::ranges::count(text, '.') > kMostConfigDots) {
    refuse("{} is too large: the limits are {} bytes and {} dots", place, kMostConfigBytes,
           kMostConfigDots);
  }
  try {
    return toml::parse(text);
  } catch (const toml::parse_error& error) {
    refuse("{}:{}: {}", place, error.source().begin.line, error.description());
  }
}

}  // namespace tablier
