#pragma once

#include <array>
#include <functional>
#include <optional>
#include <vector>

#include "engine/games/common/subsets.hpp"
#include "engine/position_index.hpp"

namespace tablier {

/// Numbers the ways to place two sides' like pieces on a board, once for all their symmetric
/// images, and in stages by their total.
class Placements {
 public:
  using Number = EndgameIndex::Number;

  struct Shape {
    int points;
    Range<int> each;  ///< The pieces of one side.
    int most;         ///< Those of both.
    int symmetries;
    std::function<Bits(Bits set, int symmetry)> image;
  };

  /// The pieces of the side to move, and the other's.
  struct Sides {
    Bits own;
    Bits enemy;
  };

  explicit Placements(const Shape& shape);

  const std::vector<EndgameIndex::Stage>& stages() const { return stages_; }

  bool covers(Sides sides) const;

  /// For a placement that is covered.
  Number number(Sides sides) const;

  /// Adds its number to a list that lacks it.
  void add(Sides sides, EndgameIndex::Numbers& out) const {
    const Number found = number(sides);
    if (!out.contains(found)) out.push(found);
  }

  Sides sides(Number number) const;

  /// The same, or nothing if the placement has a lower number too, as when `own` is symmetric.
  std::optional<Sides> sides_if_used(Number number) const;

 private:
  /// The class of a set of the mover's, and the symmetries that make it the class's least member.
  struct Membership {
    std::uint32_t family;
    std::uint16_t symmetries;
  };

  /// The placements with so many pieces on each side.
  struct Block {
    int own;
    int enemy;
    Number start;
  };

  Bits image(Bits set, int symmetry) const;
  void classify(int members, int symmetries);

  int points_;
  Range<int> each_;
  int most_;
  std::vector<std::array<std::array<Bits, 256>, 7>> images_;  ///< By symmetry, a byte at a time.
  // These three by the number of pieces.
  std::array<std::vector<Bits>, kLargestSubset> subsets_;
  std::array<std::vector<Membership>, kLargestSubset> memberships_;
  std::array<std::vector<Bits>, kLargestSubset> families_;
  std::array<std::array<Number, kLargestSubset>, kLargestSubset> starts_{};
  std::vector<Block> blocks_;
  std::vector<EndgameIndex::Stage> stages_;
};

}  // namespace tablier
