#pragma once

#include <fmt/format.h>

#include <string_view>
#include <utility>

/// Lines for standard error, through spdlog, whose headers are slow to compile and stay in one
/// file.
namespace tablier::log {

enum class Level : unsigned char { Info, Warning, Error };

void write(Level level, std::string_view message);

/// Whether standard error is a terminal, on which a status line can be redrawn.
bool on_terminal();

template <class... Args>
void info(fmt::format_string<Args...> format, Args&&... args) {
  write(Level::Info, fmt::format(format, std::forward<Args>(args)...));
}

template <class... Args>
void warn(fmt::format_string<Args...> format, Args&&... args) {
  write(Level::Warning, fmt::format(format, std::forward<Args>(args)...));
}

}  // namespace tablier::log
