#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <new>
#include <string_view>
#include <type_traits>

#include "engine/types.hpp"

namespace tablier {

/// Why a game is over.
enum class Ending : std::uint8_t { None, Rules, DrawRule, Repetition, Cap };

constexpr std::string_view name_of(Ending ending) {
  constexpr std::array<std::string_view, 5> kNames{"unfinished", "rules", "draw rule", "repetition",
                                                   "capped"};
  return kNames[static_cast<int>(ending)];
}

/// Any game's position with its type erased, and beside it what every searcher asks of one.
/// Only a `Game` makes and changes states; a default one holds nothing.
struct State {
  static constexpr std::size_t kPositionBytes = 240;

  std::uint64_t key;         ///< A hash of the position, in games that have one; otherwise 0.
  std::int32_t plies;        ///< Decisions since the start.
  std::uint16_t reversible;  ///< How many plies back an equal position could lie.
  std::int8_t acts;          ///< See `actor`.
  Ending ending;
  alignas(16) std::array<std::byte, kPositionBytes> bytes;

  Actor actor() const { return acts; }  // NOLINT(bugprone-signed-char-misuse): a number
  bool over() const { return acts == kNobody; }

  void finish(Ending why) {
    acts = kNobody;
    ending = why;
  }

  /// The game's own position, which must be of that type.
  template <class Position>
  const Position& as() const {
    return *std::launder(reinterpret_cast<const Position*>(bytes.data()));
  }
};
static_assert(std::is_trivially_copyable_v<State> && sizeof(State) == 256);

}  // namespace tablier
