#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/position_index.hpp"

namespace tablier {

/// What best play makes of a position, for the side to move.
enum class Fate : std::uint8_t { Drawn, Won, Lost };

/// Four fates to a byte, the first in the lowest bits.
inline Fate fate_in(const std::uint8_t* packed, std::uint64_t number) {
  return static_cast<Fate>((packed[number / 4] >> (2 * (number % 4))) % 4);
}

/// What the solver knows of one position of the slice in hand.
struct Cell {
  static constexpr std::uint16_t kDecided = 0x8000;  ///< With the plies: odd if won, even if lost.
  static constexpr std::uint16_t kUnused = 0xffff;
  static constexpr std::uint16_t kMayDraw = 0x4000;   ///< With the weight of its quiet moves.
  static constexpr std::uint16_t kNoMove = kDecided;  ///< A first cell, before any move is added.
  static constexpr std::uint16_t kWinsByExit = kDecided + 1;

  /// A first cell after one more exit. `next` is for the opponent.
  static std::uint16_t with_exit(std::uint16_t cell, Fate next) {
    const std::uint16_t drawn = cell > kDecided ? cell : (cell % kDecided) | kMayDraw;
    return std::array<std::uint16_t, 3>{drawn, cell, kWinsByExit}[static_cast<int>(next)];
  }

  /// A first cell after its quiet moves, which weigh so much together.
  static std::uint16_t with_quiet(std::uint16_t cell, int weight) {
    return weight == 0 || cell > kDecided ? cell : (cell % kDecided) + weight;
  }
};

/// Exits that lead far away in memory. Their fates are sent for, and added to their cells once
/// enough have been, so that the waits overlap.
class FarExits {
 public:
  /// `cell` must be filled from the position's other moves before the next `settle`.
  void add(const std::uint8_t* fates, std::uint64_t number, std::uint16_t& cell) {
    __builtin_prefetch(&fates[number / 4]);
    exits_.push_back({fates, number, &cell});
  }

  bool enough() const { return exits_.size() >= kAtOnce; }

  void settle() {
    for (const auto [fates, number, cell] : exits_)
      *cell = Cell::with_exit(*cell, fate_in(fates, number));
    exits_.clear();
  }

 private:
  static constexpr std::size_t kAtOnce = 128;

  struct Exit {
    const std::uint8_t* fates;
    std::uint64_t number;
    std::uint16_t* cell;
  };

  std::vector<Exit> exits_;
};

/// Numbers billions of positions in slices, each of one material. As for an `EndgameIndex`, seats
/// alternate, the last to move wins, and positions are seen by the mover. A quiet move leads to the
/// slice's twin. Any other move is an exit, and leads to an earlier slice or ends the game.
class SlicedIndex : public PositionIndex {
 public:
  static constexpr int kNone = -1;

  struct Slice {
    std::string name;  ///< For its file, the mover's material first.
    int pieces = 0;    ///< Those in hand included.
    std::uint64_t size = 0;
    int twin = kNone;          ///< It may be its own, and has none if no move is quiet.
    std::vector<int> needs{};  ///< Where its exits lead.
  };

  struct Place {
    int slice;
    std::uint64_t number;
  };

  /// A position of the twin that has a quiet move to one in hand. The weights that a position gets
  /// from all its quiet moves sum to that in its first cell. They differ where boards are
  /// symmetric.
  struct Predecessor {
    std::uint64_t number;
    std::uint16_t weight;
  };

  /// By slice: the packed fates of those that are needed.
  using Solved = std::span<const std::uint8_t* const>;

  using PositionIndex::PositionIndex;

  /// By rising pieces, and each after those that it needs.
  const std::vector<Slice>& slices() const { return slices_; }

  /// Of an unfinished state with at most so many pieces. Its symmetric images have the same.
  virtual std::optional<Place> find(const State& state, int pieces) const = 0;

  /// A state there, unless the number is unused.
  virtual std::optional<State> state(Place place) const = 0;

  /// Fills the first `Cell` of each position from `first` on, by its exits.
  virtual void survey(Place first, Solved solved, std::span<std::uint16_t> cells) const = 0;

  /// May also list positions that have no quiet move at all, as where a capture is forced.
  virtual void predecessors(int slice, std::span<const std::uint64_t> numbers,
                            std::vector<Predecessor>& out) const = 0;

 protected:
  std::vector<Slice> slices_;
};

}  // namespace tablier
