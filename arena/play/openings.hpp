#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/playthrough.hpp"

namespace tablier {

/// How the sets of a match begin. By default, from the game's initial position.
struct Openings {
  enum class Sort : std::uint8_t {
    Initial,
    Random,      ///< Random moves that leave the game open and about level.
    Unbalanced,  ///< More of them, which leave one side ahead: for drawish games.
    Listed
  };

  Sort sort = Sort::Initial;
  /// Of random moves. By default, enough for about 100,000 different openings.
  std::optional<int> plies{};
  std::vector<State> positions{};  ///< If listed. Sets take them in order, and round again.
  /// Empty, or for each of the positions the moves that are played from it.
  std::vector<std::vector<Move>> lines{};

  /// Random openings, unless dice, deals or noise already vary the game.
  static Openings varied(const Game& game);

  /// The beginning of a set: a pure function of its number and its seed.
  Playthrough open(const Game& game, std::int64_t set, std::uint64_t seed) const;

  /// Of listed openings, the one that this set would take, for every set.
  Openings only(std::int64_t set) const;

  /// Equal for equal openings, wherever their file lies.
  std::string text(const Game& game) const;
};

/// `source` is "initial", "random", "unbalanced", "reference" for those of the game's ladder, a
/// file with a position on each line, or a file of games, which `plies` cuts short. If it is empty,
/// `plies` alone asks for random openings.
Openings load_openings(const Game& game, const std::string& source, std::optional<int> plies);

/// The positions in the text of a file, named `place`. Empty lines and those that start with
/// `#` are skipped.
std::vector<State> parse_openings(const Game& game, std::string_view text, std::string_view place);

}  // namespace tablier
