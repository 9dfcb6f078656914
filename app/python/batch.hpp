#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "app/python/convert.hpp"
#include "engine/playthrough.hpp"

namespace tablier::python {

/// Games that move in step. Chance plays by itself and a finished game gives way to a new one, so
/// a seat acts in each. None of it needs the GIL.
class Batch {
 public:
  /// The games that a step ended, and what each seat got of them; zeroes for the others.
  struct Step {
    Matrix<float> scores;
    std::vector<std::uint8_t> done;
  };

  /// The legal moves of game `i` are those from `starts[i]` up to `starts[i + 1]`.
  struct Legal {
    std::vector<Move> moves;
    std::vector<std::int64_t> starts;
  };

  Batch(GamePtr game, int size, std::uint64_t seed);

  const GamePtr& game() const { return game_; }
  int size() const { return static_cast<int>(slots_.size()); }
  const Playthrough& playthrough(int index) const { return slots_[index].playthrough; }

  /// Plays one move in each game. A refusal changes nothing.
  Step step(std::span<const Move> moves);

  std::vector<std::int64_t> actors() const;
  /// Refuses a game of shots, as does `move_features`.
  const Legal& legal() const;
  std::vector<Move> random_moves();
  Matrix<std::uint8_t> features() const;
  Matrix<std::int32_t> move_features() const;

 private:
  struct Slot {
    Playthrough playthrough;
    Rng seeds;  ///< Of its games, which so don't depend on those of other slots.
    ChanceSampler luck{0};
  };

  void start_game(Slot& slot) const;
  void list_moves();
  std::span<const Move> legal_of(int index) const;

  GamePtr game_;
  Playthrough unplayed_;
  std::vector<Slot> slots_;
  Legal legal_;
  Rng rng_;
};

}  // namespace tablier::python
