#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace tablier {

/// Which games to export, and how.
struct ExportOptions {
  std::string source{};  ///< A results store, or a file of JSON Lines or PDN.
  std::string out{};     ///< Empty for standard output.
  std::string format{};  ///< Empty for the extension of `out`, or else JSON Lines.
  /// Only this game. A bare name takes it with any options.
  std::string game{};
  /// Only the games in which all of these play.
  std::vector<std::string> players{};
  /// Leave out a game that is rejected, rather than stop.
  bool skip_bad = false;
  /// Of the source's text. If empty, it is detected.
  std::string encoding{};
};

/// How many games an export wrote, and how many it left out as bad.
struct ExportCount {
  std::int64_t games = 0;
  std::int64_t rejected = 0;
};

/// Writes `out` whole or not at all. Refuses a selection that holds no game.
ExportCount export_games(const ExportOptions& options);

}  // namespace tablier
