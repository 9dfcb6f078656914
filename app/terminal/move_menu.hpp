#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/game.hpp"

namespace tablier {

/// The legal moves of a seat's view, numbered for a person to pick from.
class MoveMenu {
 public:
  MoveMenu(const Game& game, const State& view);

  /// The first few lines of the list, or how to write a shot.
  std::string overview() const;

  /// All the moves that hold each word of `filter`, under their usual numbers.
  std::string matching(std::string_view filter) const;

  /// What to show after `typed` was refused: the list, or of a long one the moves most like it.
  std::string near(std::string_view typed) const;

  /// A move by its text or its number; no text at all is the only move. Refuses anything else.
  Move pick(std::string_view typed) const;

  bool forced() const { return entries_.size() == 1; }

 private:
  struct Entry {
    Move move;
    std::string text;
  };

  std::string columns(const std::vector<int>& shown) const;
  std::string shot_help() const;

  const Game& game_;
  State view_;
  std::vector<Entry> entries_;
  bool numeric_moves_ = false;  ///< If so, a number from the list needs `#` in front.
};

}  // namespace tablier
