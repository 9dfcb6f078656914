#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "arena/play/lapses.hpp"
#include "engine/types.hpp"

namespace tablier {

/// Who sits where: for each seat, a place in some list of players.
using Seating = std::array<int, kMaxSeats>;

/// What the dice gave each seat in a game, over what it could expect of them.
struct GameLuck {
  Values score{};
  Values points{};
};

/// A finished game.
struct PlayedGame {
  std::int64_t number = 0;  ///< From 0, at its table.
  std::int64_t set = 0;     ///< From 0. Games of a set share an opening, dice and deals.
  std::uint64_t seed = 0;   ///< Of its `ChanceSampler`.
  Seating seating{};
  Result result{};
  Seat forfeited = kNobody;
  int plies = 0;             ///< Decisions, the opening's included.
  std::uint64_t digest = 0;  ///< Equal for games with the same start, moves and outcomes.
  std::string ending{};      ///< `name_of(Ending)`, or "forfeit: " and the cause.
  /// Only where moves are kept: the first position, empty for the game's own, and the tokens of
  /// the moves and outcomes, separated by spaces.
  std::string start{};
  std::string moves{};
  std::array<Lapses, kMaxSeats> lapses{};  ///< By seat.
  GameLuck luck{};                         ///< Where the schedule has a judge of it.
};

}  // namespace tablier
