#pragma once

#include <array>
#include <cstdint>
#include <mutex>
#include <vector>

#include "engine/support/bits.hpp"

namespace tablier {

inline constexpr int kLargestSubset = 8;
inline constexpr int kMostChosen = 13;

/// `kChoose[n][k]` is the number of ways to take k of n.
inline constexpr auto kChoose = [] {
  std::array<std::array<std::uint64_t, kMostChosen + 1>, 65> choose{};
  for (int n = 0; n <= 64; ++n) {
    choose[n][0] = 1;
    for (int k = 1; k <= kMostChosen && n > 0; ++k) {
      choose[n][k] = choose[n - 1][k - 1] + choose[n - 1][k];
    }
  }
  return choose;
}();

/// How many sets with as many members are smaller numbers.
constexpr std::uint64_t rank_of(Bits set) {
  std::uint64_t rank = 0;
  int members = 0;
  for (const int index : Each(set)) rank += kChoose[index][++members];
  return rank;
}

/// The sets of `members` among `points`, by rank. Those among fewer points come first.
inline std::vector<Bits> subsets_of(int points, int members) {
  std::vector<Bits> sets(kChoose[points][members]);
  Bits set = first_bits(members);
  for (Bits& next : sets) {
    next = set;
    if (set == 0) break;
    const Bits carried = set + (set & -set);
    set = carried | ((set ^ carried) >> (lowest(set) + 2));
  }
  return sets;
}

/// One thing for each number of members, made when it is first asked for, by any thread.
template <class Made>
class ByMembers {
 public:
  template <class Make>
  const Made& get(int members, const Make& make) const {
    std::call_once(once_[members], [&] { made_[members] = make(); });
    return made_[members];
  }

 private:
  mutable std::array<std::once_flag, kMostChosen + 1> once_;
  mutable std::array<Made, kMostChosen + 1> made_;
};

}  // namespace tablier
