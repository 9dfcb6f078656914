#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/game.hpp"

namespace tablier {

/// The least key among a state's symmetric images.
std::uint64_t least_key(const Game& game, const State& state);

/// A move for each of some positions of a game without chance: an opening book, or one side's part
/// in a proof. A position stands for all its symmetric images.
struct Strategy {
  std::vector<std::uint64_t> keys;  ///< `least_key`, in rising order.
  /// For each: how many of its moves lead to a lower `least_key` than the chosen one does.
  std::vector<std::uint16_t> choices;

  /// From keys and choices in any order. Of a key that comes twice, the lower choice is kept.
  static Strategy of(std::vector<std::pair<std::uint64_t, std::uint16_t>> entries);
  static std::uint16_t choice_of(const Game& game, const State& state, Move move);

  std::optional<std::size_t> place(std::uint64_t key) const;
  std::optional<Move> move_at(const Game& game, const State& state) const;
};

/// That a seat wins, or at least does not lose, from some position; with the moves that show it.
/// Endless play is a draw, and no rule counts plies.
struct Claim {
  Seat seat = 0;
  bool wins = false;
  Strategy strategy{};
};

}  // namespace tablier
