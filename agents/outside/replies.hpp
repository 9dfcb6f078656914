#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// The lines of the engines' protocols, read by pure functions that take any bytes. A view that one
// returns is a part of its argument.

namespace tablier {

std::string_view first_word(std::string_view line);

/// The word that follows the first `word`; empty if there is none.
std::string_view word_after(std::string_view line, std::string_view word);

/// The name in UGI's `option name NAME type ...`, which may hold spaces.
std::optional<std::string> declared_ugi_option(std::string_view line);

/// The name and the value in UGI's `setoption name NAME [value VALUE]`.
std::optional<std::pair<std::string, std::string>> parse_setoption(std::string_view line);

/// A line of Hub 2: `command key=value key="two words" flag`.
struct HubLine {
  explicit HubLine(std::string_view line);

  /// Empty for a flag.
  std::optional<std::string_view> find(std::string_view key) const;

  std::string_view command;
  std::vector<std::pair<std::string_view, std::string_view>> fields;
};

/// `value` as Hub 2 writes it. It has no way to write a double quote, which becomes a single one.
std::string hub_value(std::string_view value);

/// The play in the first line of GNU Backgammon's `hint`.
std::optional<std::string_view> gnubg_play(std::string_view line);

/// What each side should do with the cube.
struct CubeAction {
  bool doubles = false;
  bool takes = false;
  bool beavers = false;
};

/// From the last line of GNU Backgammon's `hint` before a roll.
std::optional<CubeAction> gnubg_cube_action(std::string_view line);

}  // namespace tablier
