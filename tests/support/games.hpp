#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/types.hpp"
#include "tests/support/checks.hpp"

// Questions about a game, all in text: a spec, a position ("start" for the first) and the tokens
// to play from it.

namespace tablier::testing {

/// Tokens in any order.
struct Moves {
  Moves(std::initializer_list<std::string> list) : Moves(std::vector(list)) {}
  explicit Moves(std::vector<std::string> list);

  bool has(std::string_view token) const;
  std::size_t size() const { return tokens.size(); }
  bool operator==(const Moves&) const = default;
  friend std::ostream& operator<<(std::ostream& out, const Moves& moves);

  std::vector<std::string> tokens;
};

Moves legal_moves(std::string_view game, std::string_view position, std::string_view played = "");

std::string position_after(std::string_view game, std::string_view position,
                           std::string_view played);

Actor actor_after(std::string_view game, std::string_view position, std::string_view played = "");

/// Each seat's place, such as "0 1" when the first seat has won and "0 0" for a draw; or
/// "unfinished".
std::string places_after(std::string_view game, std::string_view position,
                         std::string_view played = "");

/// Each seat's points, such as "2 -2"; or "unfinished".
std::string points_after(std::string_view game, std::string_view position,
                         std::string_view played = "");

/// Why the spec, the position or one of the moves is refused, or "" if none is.
std::string refusal_of(std::string_view game, std::string_view position,
                       std::string_view played = "");

/// Checks perft from depth 1 on.
void check_perft(std::string_view game, std::string_view position,
                 const std::vector<std::uint64_t>& leaves);

/// Figures of uniformly random play, from another implementation of the rules.
struct RandomPlay {
  int games;
  double mean_plies;
  double sd_plies;
  double first_seat_share;  ///< Of first places: a team's win counts whole, a tie is split.
};

/// Checks that `games` seeded games of ours agree with `reference`, within four standard errors.
void check_random_play(std::string_view game, int games, const RandomPlay& reference);

}  // namespace tablier::testing
