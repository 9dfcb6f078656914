#pragma once

#include <algorithm>
#include <cstring>
#include <optional>
#include <span>
#include <vector>

#include "search/turn.hpp"

namespace tablier::tree {

/// The game up to the last search, by which a player knows whether its tree is still of use.
class PlayedLine {
 public:
  explicit PlayedLine(const Game& game) : position_bytes_(game.info().position_bytes) {}

  void remember(const Turn& turn) {
    known_ = true;
    start_ = turn.start;
    played_.assign(turn.moves.begin(), turn.moves.end());
  }
  void forget() { known_ = false; }

  /// The moves and outcomes since then, if `turn` is that turn or a later one of the same game.
  std::optional<std::span<const Move>> moves_to(const Turn& turn) const {
    const bool continues =
        known_ && turn.start.plies == start_.plies &&
        std::memcmp(turn.start.bytes.data(), start_.bytes.data(), position_bytes_) == 0 &&
        turn.moves.size() >= played_.size() &&
        std::ranges::equal(played_, turn.moves.first(played_.size()));
    if (!continues) return std::nullopt;
    return turn.moves.subspan(played_.size());
  }

 private:
  std::size_t position_bytes_;
  bool known_ = false;
  State start_{};
  std::vector<Move> played_;
};

}  // namespace tablier::tree
