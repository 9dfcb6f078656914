#include "app/terminal/console.hpp"

#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>

#include "engine/support/table.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace {

std::string_view environment_value(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace

StandardConsole::StandardConsole(std::FILE* out, const std::atomic<bool>& interrupted)
    : out_(out),
      interrupted_(interrupted),
      screen_(::isatty(::fileno(out)) != 0 && environment_value("TERM") != "dumb"),
      colour_(screen_ && environment_value("NO_COLOR").empty()) {}

void StandardConsole::write(std::string_view text) {
  const std::string shown = colour_ ? std::string(text) : without_ink(text);
  std::fwrite(shown.data(), 1, shown.size(), out_);
  std::fflush(out_);
}

/// Waits in short spells, since a signal may go to another thread and leave this one asleep.
std::optional<char> StandardConsole::read_byte() {
  while (!ended_ && !interrupted_) {
    pollfd input{.fd = STDIN_FILENO, .events = POLLIN, .revents = 0};
    if (::poll(&input, 1, 200) <= 0) continue;
    char byte = 0;
    const ssize_t got = ::read(STDIN_FILENO, &byte, 1);
    if (got == 1) return byte;
    ended_ = got == 0 || (errno != EINTR && errno != EAGAIN);
  }
  return std::nullopt;
}

std::optional<std::string> StandardConsole::ask(std::string_view prompt) {
  write(prompt);
  std::string line;
  std::optional<char> byte = read_byte();
  for (; byte && *byte != '\n'; byte = read_byte()) {
    if (line.size() < kLongestLine) line += *byte;
  }
  if (!byte && (line.empty() || interrupted_)) {
    write("\n");
    return std::nullopt;
  }
  if (line.starts_with("\ufeff")) line.erase(0, 3);
  // Nothing has echoed a line that came from a file.
  if (::isatty(STDIN_FILENO) == 0) write(printable(trim(line)) + "\n");
  return line;
}

void StandardConsole::wipe() {
  if (screen_) std::fputs("\x1b[H\x1b[2J\x1b[3J", out_);
}

}  // namespace tablier
