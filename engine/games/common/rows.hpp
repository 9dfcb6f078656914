#pragma once

#include <bit>
#include <functional>

#include "engine/games/common/placements.hpp"

namespace tablier {

/// Numbers the placements of two sides' like pieces on up to 25 points. A row has one placement of
/// the side that has just moved, up to symmetry, with every placement of the other. So the
/// positions that one position can have come from all lie in one row, near each other in memory.
class PlacementRows {
 public:
  static constexpr int kMostPoints = 25;
  using Sides = Placements::Sides;

  /// The sets with one number of members.
  struct Sets {
    std::vector<Bits> by_rank;
    std::vector<std::uint32_t> rows;         ///< By rank: 16 times its row, plus a symmetry to it.
    std::vector<Bits> least;                 ///< By row: the image that stands for it.
    std::vector<std::uint16_t> stabilisers;  ///< By row: the symmetries that leave that as it is.
  };

  struct Row {
    Bits enemy;  ///< As the row has them.
    std::uint64_t first;
    int symmetry;  ///< That took them there.
    Bits stabiliser;
  };

  /// The symmetries must be a group, with the identity first.
  PlacementRows(int points, int symmetries, const std::function<Bits(Bits, int)>& image);

  int symmetries() const { return static_cast<int>(images_.size()); }
  Bits all() const { return first_bits(points_); }
  std::uint64_t row_size(int own, int enemy) const { return kChoose[points_ - enemy][own]; }
  std::uint64_t rows(int enemy) const;
  const Sets& sets(int members) const;

  Bits image(Bits set, int symmetry) const {
    const auto& parts = images_[symmetry];
    return parts[0][set % 512] | parts[1][(set >> 9) % 512] | parts[2][set >> 18];
  }

  std::uint32_t rank(Bits set, int members) const {
    return high_ranks_[members][set >> kLowPoints] + low_ranks_[set % bit(kLowPoints)];
  }

  /// `enemies` are the sets with as many members as `enemy`.
  Row row_of(const Sets& enemies, Bits enemy, int own) const {
    const std::uint32_t entry = enemies.rows[rank(enemy, count(enemy))];
    const int symmetry = static_cast<int>(entry % 16);
    return {image(enemy, symmetry), (entry / 16) * row_size(own, count(enemy)), symmetry,
            enemies.stabilisers[entry / 16]};
  }

  /// `own` is already under the row's symmetry.
  std::uint64_t number(const Row& row, Bits own) const {
    Bits least = own;
    for (const int symmetry : Each(row.stabiliser ^ 1))
      least = std::min(least, image(own, symmetry));
    return row.first + rank(gather(least, all() ^ row.enemy), count(own));
  }

  /// How many different images a placement in a row has; 0 if a lower number stands for it.
  int orbit(Bits stabiliser, Bits own) const {
    int same = 1;
    for (const int symmetry : Each(stabiliser ^ 1)) {
      if (image(own, symmetry) < own) return 0;
      same += image(own, symmetry) == own ? 1 : 0;
    }
    return symmetries() >> std::countr_zero<unsigned>(same);
  }

 private:
  static constexpr int kLowPoints = 12;

  int points_;
  std::vector<std::array<std::array<std::uint32_t, 512>, 3>> images_;
  std::vector<std::uint16_t> low_ranks_;
  std::array<std::vector<std::uint32_t>, kMostChosen + 1> high_ranks_;
  ByMembers<Sets> sets_;
};

}  // namespace tablier
