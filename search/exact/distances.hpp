#pragma once

#include "search/exact/solution.hpp"

namespace tablier::exact {

/// The most plies that a table can count.
inline constexpr int kMostPlies = 254;

/// Counts the set bits below any place of a long bit set, which must outlive it.
class BitRanks {
 public:
  explicit BitRanks(std::span<const Bits> words);

  std::uint64_t total() const { return before_.back(); }

  std::uint64_t rank(std::uint64_t place) const {
    const std::uint64_t word = place / 64;
    std::uint64_t below = before_[word / kStride];
    for (std::uint64_t i = word - (word % kStride); i < word; ++i) below += count(words_[i]);
    return below + count(words_[word] & first_bits(place % 64));
  }

 private:
  static constexpr std::uint64_t kStride = 8;
  std::span<const Bits> words_;
  std::vector<std::uint64_t> before_;
};

/// The table of a game without chance. Most positions are drawn, so its first section has a bit for
/// each, set if it is not, and its second has a byte for each set bit: the plies to the end. The
/// last to move wins, so an odd number is a win for the mover.
class Distances : public Solution {
 protected:
  /// Refuses a table that does not hold `size` positions.
  Distances(const Game& game, std::shared_ptr<const PositionIndex> index, Tablebase table,
            std::uint64_t size);

  /// Where an unfinished state is in the table.
  virtual std::optional<std::uint64_t> place(const State& state) const = 0;

 private:
  std::optional<Verdict> look_up(const State& state, Seat seat) const override;

  std::span<const Bits> decided_;
  std::span<const std::uint8_t> plies_;
  BitRanks ranks_;
};

/// The table of those two sections, with its summary.
Tablebase distances_table(std::uint64_t positions, std::vector<Bits> decided,
                          std::vector<std::uint8_t> plies);

}  // namespace tablier::exact
