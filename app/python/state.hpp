#pragma once

#include <optional>
#include <string>
#include <variant>

#include "app/python/convert.hpp"
#include "engine/actions/saved.hpp"
#include "engine/catalogue.hpp"

namespace tablier::python {

/// Python's `Game`.
struct GameHandle {
  GamePtr game;
};

/// A `Game`, or the spec of one.
using GameArgument = std::variant<GameHandle, std::string>;

inline GamePtr game_of(const GameArgument& game) {
  const auto* handle = std::get_if<GameHandle>(&game);
  return handle != nullptr ? handle->game : load_game(std::get<std::string>(game));
}

/// Python's `State`. The engine trusts its callers to ask only what makes sense of a state, so
/// every call from Python passes one of the checks here first.
struct StateHandle : SavedState {
  explicit StateHandle(SavedState saved) : SavedState(std::move(saved)) {}
  StateHandle(GamePtr of, Playthrough so_far, std::optional<Seat> seat = {},
              const ActionPath& begun = {})
      : SavedState{std::move(of), std::move(so_far), seat, begun} {}

  const State& state() const { return playthrough.state(); }

  void require_whole() const;
  void require_finished() const;
  /// The game goes on, and any view is the mover's.
  void require_mover() const;
  /// And a seat acts, not chance.
  void require_decision() const;

  /// The legal move that a number stands for, or the legal move or outcome of a token.
  Move read_move(py::handle move) const;
};

/// Refuses a game of shots.
void require_listed(const Game& game);

}  // namespace tablier::python
