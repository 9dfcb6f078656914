#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "agents/agent.hpp"
#include "arena/play/openings.hpp"
#include "arena/play/played_game.hpp"
#include "arena/play/time_control.hpp"

namespace tablier {

class LuckJudge;

/// Whole sets, whether two, three, four, five or six agents share a table.
inline constexpr int kDefaultGames = 120;
/// For a match that something else will end.
inline constexpr int kEndlessGames = 2'000'000'000;

/// Players who meet, no more than the game has seats. They play in sets of one game for each of
/// them, which share an opening, dice and deals, and in which each takes every seat once.
struct Matchup {
  std::vector<int> players;  ///< Places in the schedule's list.
  std::uint64_t seed = 0;
  /// Whether each set seats them in a new order, so that nobody always plays after the same one.
  bool shuffled = false;
  /// Takes the place of `seed` for openings, dice and deals, so that tables can have the same.
  std::optional<std::uint64_t> shared_seed{};

  std::int64_t set_size() const { return std::ssize(players); }

  /// The players fill the sides in turn, or the seats if they outnumber the sides, and move on by
  /// one with each game.
  Seating seating(const GameInfo& game, std::int64_t number) const;
};

/// Games to be played, all of one game.
struct Schedule {
  GamePtr game;
  std::vector<Player> players;
  std::vector<Matchup> tables;  ///< All of one size.
  std::int64_t games = 0;       ///< At each table.
  TimeControl pace{};
  Openings openings{};
  std::shared_ptr<const LuckJudge> luck{};  ///< If set, it gives each game its `luck`.
};

/// How many teams a game has; without teams, how many seats.
int count_sides(const GameInfo& game);

}  // namespace tablier

#include "compat/names/schedule.hpp"
