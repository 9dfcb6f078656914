#include "engine/games/common/rows.hpp"

#include <algorithm>

namespace tablier {

PlacementRows::PlacementRows(int points, int symmetries,
                             const std::function<Bits(Bits, int)>& image)
    : points_(points), images_(symmetries), low_ranks_(bit(kLowPoints)) {
  for (int symmetry = 0; symmetry < symmetries; ++symmetry) {
    for (int part = 0; part < 3; ++part) {
      for (Bits set = 0; set < 512; ++set) {
        images_[symmetry][part][set] = image((set << (9 * part)) & all(), symmetry);
      }
    }
  }
  for (Bits low = 0; low < low_ranks_.size(); ++low) low_ranks_[low] = rank_of(low);
  for (int members = 0; members <= kMostChosen; ++members) {
    std::uint32_t below = 0;
    for (Bits high = 0; high < bit(kMostPoints - kLowPoints); ++high) {
      high_ranks_[members].push_back(below);
      if (count(high) <= members) below += kChoose[kLowPoints][members - count(high)];
    }
  }
}

/// By Burnside's lemma, so that sizes are known before any set is listed.
std::uint64_t PlacementRows::rows(int enemy) const {
  std::uint64_t fixed = 0;
  for (int symmetry = 0; symmetry < symmetries(); ++symmetry) {
    std::array<std::uint64_t, kMostPoints + 1> unions{1};  // Of whole cycles, by size.
    for (Bits rest = all(); rest != 0;) {
      int length = 0;
      for (Bits point = rest & -rest; (rest & point) != 0;
           point = image(point, symmetry), ++length) {
        rest ^= point;
      }
      for (int size = kMostPoints; size >= length; --size) unions[size] += unions[size - length];
    }
    fixed += unions[enemy];
  }
  return fixed / symmetries();
}

const PlacementRows::Sets& PlacementRows::sets(int members) const {
  return sets_.get(members, [&] {
    constexpr std::uint32_t kNotYet = ~0U;
    Sets sets{subsets_of(points_, members), {}, {}, {}};
    sets.rows.assign(sets.by_rank.size(), kNotYet);
    std::vector<int> inverse(symmetries());
    for (int one = 0; one < symmetries(); ++one) {
      const auto undoes = [&](int other) {
        for (const int point : Each(all())) {
          if (image(image(bit(point), one), other) != bit(point)) return false;
        }
        return true;
      };
      while (!undoes(inverse[one])) ++inverse[one];
    }
    for (std::size_t place = 0; place < sets.by_rank.size(); ++place) {
      if (sets.rows[place] != kNotYet) continue;
      const Bits least = sets.by_rank[place];
      std::uint16_t stabiliser = 0;
      for (int symmetry = symmetries() - 1; symmetry >= 0; --symmetry) {
        const Bits seen = image(least, symmetry);
        sets.rows[rank(seen, members)] = (16 * sets.least.size()) + inverse[symmetry];
        if (seen == least) stabiliser |= bit(symmetry);
      }
      sets.least.push_back(least);
      sets.stabilisers.push_back(stabiliser);
    }
    return sets;
  });
}

}  // namespace tablier
