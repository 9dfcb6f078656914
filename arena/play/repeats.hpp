#pragma once

#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "arena/play/played_game.hpp"

namespace tablier {

/// How much some games differ from each other.
struct Variety {
  std::int64_t games = 0;
  std::int64_t distinct = 0;
  /// Whether more than one in five repeats a game of another set. Margins take sets to be
  /// independent, so repeats within one do no harm.
  bool repetitive = false;

  /// Warns if they are repetitive.
  void warn(std::string_view game) const;
};

/// Finds the games that repeat others.
class Repeats {
 public:
  void add(const PlayedGame& game) { marks_.emplace_back(game.digest, game.seed); }
  Variety variety() const;

 private:
  /// Each game's digest, and the seed that stands for its set.
  std::vector<std::pair<std::uint64_t, std::uint64_t>> marks_;
};

}  // namespace tablier
