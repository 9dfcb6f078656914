#pragma once

#include <optional>
#include <string>

#include "arena/play/openings.hpp"
#include "arena/play/time_control.hpp"

namespace tablier {

/// The terms of play as a user gives them, by flags or in a file, before the game is known.
struct Terms {
  std::optional<int> games{};
  std::optional<double> time{};
  std::optional<int> nodes{};
  std::optional<int> depth{};
  std::string clock{};
  std::string openings{};
  std::optional<int> opening_plies{};

  static constexpr Range<double> kGames{1, 2e9};
  static constexpr Range<double> kTime{0.0001, 1e6};
  static constexpr Range<double> kNodes{1, 2e9};
  static constexpr Range<double> kDepth{1, 100};
  static constexpr Range<double> kOpeningPlies{0, 1000};

  /// These terms, and those of `others` where these are silent.
  Terms over(const Terms& others) const {
    Terms terms = others;
    if (games) terms.games = games;
    if (time) terms.time = time;
    if (nodes) terms.nodes = nodes;
    if (depth) terms.depth = depth;
    if (!clock.empty()) terms.clock = clock;
    if (!openings.empty()) terms.openings = openings;
    if (!openings.empty() || opening_plies) terms.opening_plies = opening_plies;
    return terms;
  }

  /// Those that were asked for; if none were, random ones, unless chance already varies the game.
  Openings openings_or_varied(const Game& game) const {
    if (openings.empty() && !opening_plies) return Openings::varied(game);
    return load_openings(game, openings, opening_plies);
  }

  TimeControl pace() const {
    return {.limits = {.seconds = time, .nodes = nodes, .depth = depth},
            .clock = clock.empty() ? std::nullopt : std::optional(parse_clock(clock))};
  }
};

}  // namespace tablier
