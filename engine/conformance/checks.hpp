#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/game.hpp"
#include "engine/support/error.hpp"

/// The single checks of the conformance suite. Each throws at the first fault that it finds.
namespace tablier::conformance {

/// A state that random play reached, with all that a check needs to look at it.
struct Visit {
  const Game& game;
  const State& state;
  /// The states before it in its game, the first one first.
  std::span<const State> earlier;
  Rng& rng;
};

inline void require(bool holds, const char* promise) {
  if (!holds) fail("{}", promise);
}

/// What `read` gives, or nothing if it refuses. Any other exception is a fault.
template <class Read>
auto unless_refused(const Read& read) -> std::optional<decltype(read())> {
  try {
    return read();
  } catch (const InputError&) {
    return std::nullopt;
  }
}

/// A position or a view that was accepted must be one that the game can go on from.
void require_playable(const Game& game, State state, Rng& rng);

/// A random move or outcome of an unfinished state.
Move random_step(const Game& game, const State& state, Rng& rng);

/// The legal moves in the order of their bits; none for shots, chance or a finished game.
std::vector<Move> sorted_moves(const Game& game, const State& state);

/// At most `most` moves or outcomes, all of them if there are no more and they can be listed.
std::vector<Move> some_steps(const Game& game, const State& state, int most, Rng& rng);

/// Every feature set's words for the mover, one set after another.
std::vector<Bits> position_features(const Game& game, const State& state);

/// Whether two states print alike and have the same seat or chance to act.
bool same_position(const Game& game, const State& one, const State& other);

// play.cpp
void check_moves(const Visit& visit);
void check_random_moves(const Visit& visit);
void check_move_counts(const Visit& visit);
void check_playout(const Visit& visit);
void check_chance(const Visit& visit);
void check_census(const Visit& visit);
void check_result(const Visit& visit);
void check_keys(const Visit& visit);

// text.cpp
void check_position_text(const Visit& visit);
void check_move_text(const Visit& visit);
void check_mangled_positions(const Visit& visit);
void check_mangled_moves(const Visit& visit);

// views.cpp
void check_features(const Visit& visit);
void check_strengths(const Visit& visit);
void check_symmetries(const Visit& visit);
void check_secrets(const Visit& visit);

// layout.cpp. A game without a layout passes them.
void check_actions(const Visit& visit);
void check_observations(const Visit& visit);
void check_layout_symmetries(const Visit& visit);

// painter.cpp. A game without a painter passes it.
void check_gestures(const Visit& visit);

// story.cpp
void check_reasons(const Visit& visit);
void check_events(const Visit& visit);
void check_objections(const Visit& visit);
void check_discretion(const Visit& visit);

}  // namespace tablier::conformance
