#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "engine/support/random.hpp"
#include "engine/support/text.hpp"

namespace tablier {

/// A hash of all that a file says of one game.
struct GameHash {
  std::uint64_t value = 0;
  /// Whether the file says so much that two games would not share it: a seed, a round or many
  /// moves. Two players may well have the same result twice.
  bool identifies = false;
};

/// Of a game with these tags, as pairs of a name and a value, and moves of that hash and number.
template <class Tags>
GameHash hash_game(const Tags& tags, std::uint64_t moves_hash, std::int64_t plies) {
  constexpr std::int64_t kTellingPlies = 20;
  const std::hash<std::string> hash_text;
  GameHash hash{moves_hash, plies >= kTellingPlies};
  for (const auto& [name, value] : tags) {
    const std::string key = fold(name);
    hash.value += derive_seed(hash_text(key), hash_text(value));
    const bool numbered = value.find_first_of("0123456789") != std::string::npos;
    hash.identifies = hash.identifies || (numbered && (key == "round" || key == "seed"));
  }
  return hash;
}

/// For each file, how many of its games were already there, in it or in a file before it. Games
/// that are not identified count only where a file repeats a long stretch of its own beginning.
std::vector<std::int64_t> count_repeats(std::span<const std::span<const GameHash>> files);

}  // namespace tablier
