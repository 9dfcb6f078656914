#include "app/terminal/console.hpp"

#include <cstdlib>

#include "engine/support/table.hpp"
#include "engine/support/text.hpp"
#include "os/streams.hpp"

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
      screen_(os::is_terminal(out) && environment_value("TERM") != "dumb"),
      colour_(screen_ && environment_value("NO_COLOR").empty()) {}

void StandardConsole::write(std::string_view text) {
  const std::string shown = colour_ ? std::string(text) : without_ink(text);
  std::fwrite(shown.data(), 1, shown.size(), out_);
  std::fflush(out_);
}

std::optional<char> StandardConsole::read_byte() {
  const std::optional<char> byte = ended_ ? std::nullopt : os::read_input_byte(interrupted_);
  if (!byte && !interrupted_) ended_ = true;
  return byte;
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
  if (!os::is_terminal(stdin)) write(printable(trim(line)) + "\n");
  return line;
}

void StandardConsole::wipe() {
  if (screen_) std::fputs("\x1b[H\x1b[2J\x1b[3J", out_);
}

}  // namespace tablier
