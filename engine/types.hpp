#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <string_view>

#include "engine/support/fixed_list.hpp"

namespace tablier {

inline constexpr int kMaxSeats = 6;

/// A place at the table, from 0.
using Seat = int;

/// Who acts next: a seat, `kChance` or `kNobody`.
using Actor = int;
inline constexpr Actor kChance = -1;
inline constexpr Actor kNobody = -2;

enum class Kind : std::uint8_t { Deterministic, Dice, Hidden, Pucks };

constexpr std::string_view name_of(Kind kind) {
  constexpr std::array<std::string_view, 4> kNames{"deterministic", "dice", "hidden", "pucks"};
  return kNames[static_cast<int>(kind)];
}

/// A seat's whole decision, or an outcome of chance. Each game gives the bits their meaning, which
/// may depend on the position. In a hidden game it may not depend on what the mover can't see.
struct Move {
  std::uint64_t bits;
  constexpr auto operator<=>(const Move&) const = default;
};

/// Holds the worst case of every game; backgammon has positions with over 2,000 plays.
using MoveList = FixedList<Move, 4096>;

/// One way for dice to fall.
struct Outcome {
  Move move;
  double probability;
};
using OutcomeList = FixedList<Outcome, 64>;

/// What each seat gets or expects, from 0 (worst) to 1 (best). Indexed by seat, never by depth.
using Values = std::array<float, kMaxSeats>;

/// A hand-written opinion of each seat's standing. Only differences count, as log-odds: a lead of
/// 1 over an opponent expects to beat it 73 times in 100. Partners have the same strength.
using Strengths = std::array<float, kMaxSeats>;

/// Each seat's side. Partners have the same number; without teams it is the seat's own.
using Teams = std::array<std::uint8_t, kMaxSeats>;
inline constexpr Teams kNoTeams{0, 1, 2, 3, 4, 5};
inline constexpr Teams kFacingTeams{0, 1, 0, 1, 0, 1};

/// How a game came out. The default is a draw.
struct Result {
  /// 0 is first. Tied seats and partners share a place; only the order matters.
  std::array<std::uint8_t, kMaxSeats> place{};
  /// The game's own score where it has one; otherwise 1 for a win, -1 for a loss, 0 for a draw.
  std::array<int, kMaxSeats> points{};

  /// `winner` and any partner first, all others second.
  static constexpr Result won_by(Seat winner, const Teams& teams = kNoTeams, int stake = 1) {
    Result result;
    for (Seat seat = 0; seat < kMaxSeats; ++seat) {
      const bool won = teams[seat] == teams[winner];
      result.place[seat] = won ? 0 : 1;
      result.points[seat] = won ? stake : -stake;
    }
    return result;
  }
};

/// How many pieces, seeds, cards or tiles of each sort a position holds, wherever they are.
using Census = FixedList<int, 64>;

}  // namespace tablier
