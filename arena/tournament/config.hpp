#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "arena/play/terms.hpp"

namespace tablier {

/// How the part of a tournament in one game is played.
struct EventConfig {
  Terms terms{};  ///< Its `games` are for each table.
  /// Whether only the first agent meets the others. A run's folder brings all its networks.
  std::optional<bool> gauntlet{};
  /// How many agents share a table. By default one for each side, if there are enough.
  std::optional<int> table_size{};
  /// The spec that plays each network of a run's folder. By default `policy`.
  std::string run_agent{};

  static constexpr Range<double> kTableSize{2, kMaxSeats};

  /// These settings, and those of `others` where these are silent.
  EventConfig over(const EventConfig& others) const;
};

/// One game of a tournament.
struct Event {
  std::string game;
  std::vector<std::string> agents{};  ///< Beside those that play every game.
  EventConfig config{};               ///< Over the tournament's own.
};

/// A tournament as a user describes it. Nothing in it has been loaded.
struct TournamentConfig {
  std::vector<Event> events{};
  std::vector<std::string> agents{};  ///< Specs, and folders of training runs.
  EventConfig common{};
  std::optional<std::uint64_t> seed{};
  std::string store{};
  std::vector<std::string> anchors{};
};

/// Reads TOML, from a file named `place`. See docs/tournaments.md.
TournamentConfig parse_tournament_config(std::string_view text, const std::string& place);
TournamentConfig load_tournament_config(const std::string& path);

}  // namespace tablier
