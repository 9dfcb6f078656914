#pragma once

#include "engine/game.hpp"

namespace tablier::alphabeta {

/// All that alpha-beta asks of a game, answered for any through its interface. A class with the
/// same members over one game's own rules is faster, and can know more.
class AnyBoard {
 public:
  explicit AnyBoard(const Game& game) : game_(game) {}

  void moves(const State& state, MoveList& out) const { game_.moves(state, out); }
  void play(const State& from, Move move, State& to) const { game_.play(from, move, to); }
  int gain(const State& state, Move move) const { return game_.gain(state, move); }

  /// Whether the seat that acts might have a move that gains. False spares listing them.
  static bool may_gain(const State& /*state*/) { return true; }

  /// Whether the other seat is known to have a capture waiting, so that the state can't be judged
  /// as it stands.
  static bool threatened(const State& /*state*/) { return false; }

  /// Whether the move that led to `state` is known to have offered or threatened a capture.
  static bool tense(const State& /*state*/) { return false; }

  /// A key for the transposition table, which may tell apart states that a draw rule soon will.
  static std::uint64_t table_key(const State& state) { return state.key; }

 private:
  const Game& game_;
};

}  // namespace tablier::alphabeta
