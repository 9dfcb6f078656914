#include "agents/outside/replies.hpp"

#include <algorithm>

#include "engine/support/text.hpp"

namespace tablier {
namespace {

/// Takes what comes before any of `ends` off the front of `rest`.
std::string_view take_until(std::string_view& rest, std::string_view ends) {
  const std::string_view taken = rest.substr(0, rest.find_first_of(ends));
  rest.remove_prefix(taken.size());
  return taken;
}

std::string_view take_word(std::string_view& rest) {
  rest = trim(rest);
  return take_until(rest, " \t");
}

/// Reads `COMMAND name NAME END`, and leaves what follows in `rest`.
std::optional<std::string> take_name(std::string_view& rest, std::string_view command,
                                     std::string_view end) {
  if (take_word(rest) != command || take_word(rest) != "name") return std::nullopt;
  std::vector<std::string> name;
  for (auto word = take_word(rest); !word.empty() && word != end; word = take_word(rest)) {
    name.emplace_back(word);
  }
  return name.empty() ? std::nullopt : std::optional(join(name, " "));
}

}  // namespace

std::string_view first_word(std::string_view line) { return take_word(line); }

std::string_view word_after(std::string_view line, std::string_view word) {
  while (!line.empty() && take_word(line) != word) {
  }
  return take_word(line);
}

std::optional<std::string> declared_ugi_option(std::string_view line) {
  return take_name(line, "option", "type");
}

std::optional<std::pair<std::string, std::string>> parse_setoption(std::string_view line) {
  std::optional<std::string> name = take_name(line, "setoption", "value");
  if (!name) return std::nullopt;
  return std::pair(std::move(*name), std::string(trim(line)));
}

HubLine::HubLine(std::string_view line) : command(take_word(line)) {
  for (line = trim(line); !line.empty(); line = trim(line)) {
    const std::string_view key = take_until(line, " \t=");
    std::string_view value;
    line = trim(line);
    if (line.starts_with('=')) {
      line = trim(line.substr(1));
      const bool quoted = line.starts_with('"');
      if (quoted) line.remove_prefix(1);
      value = take_until(line, quoted ? "\"" : " \t");
      if (!line.empty()) line.remove_prefix(1);
    }
    fields.emplace_back(key, value);
  }
}

std::optional<std::string_view> HubLine::find(std::string_view key) const {
  for (const auto& [name, value] : fields) {
    if (name == key) return value;
  }
  return std::nullopt;
}

std::string hub_value(std::string_view value) {
  std::string text(value);
  std::ranges::replace(text, '"', '\'');
  return text.empty() || text.find_first_of(" \t=") != std::string::npos ? '"' + text + '"' : text;
}

// As in "    1. Cubeless 0-ply   8/5 6/5                      Eq.: +0.159".
std::optional<std::string_view> gnubg_play(std::string_view line) {
  if (take_word(line) != "1." || !take_word(line).starts_with("Cube") ||
      !take_word(line).ends_with("-ply")) {
    return std::nullopt;
  }
  return trim(line.substr(0, line.find("Eq.:")));
}

// As in "Proper cube action: Too good to redouble, pass (12.5%)".
std::optional<CubeAction> gnubg_cube_action(std::string_view line) {
  constexpr std::string_view kLabel = "Proper cube action:";
  if (!line.starts_with(kLabel)) return std::nullopt;
  const std::string_view verb = first_word(line.substr(kLabel.size()));
  return CubeAction{.doubles = verb == "Double," || verb == "Redouble," || verb == "Optional",
                    .takes = line.find(", pass") == std::string_view::npos,
                    .beavers = line.find(", beaver") != std::string_view::npos};
}

}  // namespace tablier
