#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "engine/game.hpp"

namespace tablier {

/// A game in progress: where it started, what was played, and where it stands, with every draw
/// rule applied. The game must outlive it.
class Playthrough {
 public:
  explicit Playthrough(const Game& game) : Playthrough(game, game.initial()) {}
  Playthrough(const Game& game, const State& start);

  const Game& game() const { return *game_; }
  const State& start() const { return start_; }
  const State& state() const { return state_; }
  const History& history() const { return history_; }
  /// Moves and outcomes, in order.
  const std::vector<Move>& moves() const { return moves_; }
  std::vector<std::string> tokens() const;

  /// Plays a move or an outcome that is known to be legal.
  void play(Move move);

  /// Plays a typed one, after any move that it implies. A refusal changes nothing.
  void play(std::string_view token);

  /// Plays tokens separated by white space. A refusal says which, and keeps those before it.
  void play_all(std::string_view tokens);

  /// Goes back to where `size` moves and outcomes had been played.
  void rewind(std::size_t size);

 private:
  const Game* game_;
  State start_;
  State state_;
  History history_;
  std::vector<Move> moves_;
};

/// The luck of one game. Deals have a stream, and so has each seat for its dice, draws and noise.
/// Each event takes one number, so two games with one seed share their luck however they are
/// played.
class ChanceSampler {
 public:
  explicit ChanceSampler(std::uint64_t seed);

  /// The outcome at a state where chance acts.
  Move sample(const Game& game, const State& state);

  /// Plays outcomes until a seat acts or the game is over.
  void settle(Playthrough& playthrough);

 private:
  std::array<Rng, kMaxSeats> seats_;
  Rng deals_;
};

}  // namespace tablier

#include "compat/names/playthrough.hpp"
