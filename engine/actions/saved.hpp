#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/actions/batch.hpp"

// Games in progress as text, which is what Python's pickles hold. The format is in docs/formats.md.
// Both readers load the game by its spec, and replay every move.

namespace tablier {

/// A game in progress, or one seat's view of it.
struct SavedState {
  GamePtr game;
  Playthrough playthrough;
  std::optional<Seat> viewer{};  ///< Set if it is only what that seat sees of a hidden game.
  ActionPath path{};             ///< The actions so far of the move that is being made.
};

std::string saved_text(const SavedState& saved);
SavedState parse_saved_state(std::string_view text);

/// With its generators, so that the copy goes on as the original would.
std::string saved_text(const GameBatch& batch);
GameBatch parse_saved_batch(std::string_view text);

}  // namespace tablier
