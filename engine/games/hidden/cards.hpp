#pragma once

#include <string>
#include <string_view>

#include "engine/games/hidden/slots.hpp"

namespace tablier::hidden {

/// Thirteen ranks, in an order that each game chooses, then the joker.
inline constexpr int kRanks = 14;
inline constexpr int kJoker = 13;

/// Playing cards without suits: how many of each rank, up to four, in four bits each.
struct Cards {
  Bits counts;

  static constexpr Cards of(int rank, int copies = 1) { return {Bits(copies) << (4 * rank)}; }

  constexpr int operator[](int rank) const { return static_cast<int>((counts >> (4 * rank)) & 15); }
  constexpr bool operator==(const Cards&) const = default;
  constexpr Cards operator+(Cards other) const { return {counts + other.counts}; }
  /// `other` must be among these.
  constexpr Cards operator-(Cards other) const { return {counts - other.counts}; }
  constexpr void operator+=(Cards other) { counts += other.counts; }
  constexpr void operator-=(Cards other) { counts -= other.counts; }

  constexpr bool empty() const { return counts == 0; }
  constexpr int size() const { return count(spread()); }
  constexpr bool contains(Cards other) const { return (other.spread() & ~spread()) == 0; }
  /// What is left after taking as many of `other` as are here.
  constexpr Cards without(Cards other) const { return counted(spread() & ~other.spread()); }

  /// The ranks of which there are at least `copies`, a bit for each.
  Bits ranks(int copies = 1) const { return gather(at_least(copies), kOnes); }

  /// A bit for each card: the lowest of its rank's four.
  constexpr Bits spread() const {
    return at_least(1) | (at_least(2) << 1) | (at_least(3) << 2) | (at_least(4) << 3);
  }

  /// The inverse of `spread`, for any of each rank's four bits.
  static constexpr Cards counted(Bits set) {
    const Bits pairs = set - ((set >> 1) & (5 * kOnes));
    return {(pairs & (3 * kOnes)) + ((pairs >> 2) & (3 * kOnes))};
  }

  /// All four bits of each of `ranks`.
  static Bits every_card_of(Bits ranks) { return scatter(ranks, kOnes) * 15; }

  Cards drawn(int wanted, Rng& rng) const { return counted(pick_several(spread(), wanted, rng)); }

 private:
  static constexpr Bits kOnes = 0x11111111111111;

  constexpr Bits at_least(int copies) const {
    return ((counts + ((8 - copies) * kOnes)) >> 3) & kOnes;
  }
};

/// Four of each rank and two jokers.
inline constexpr Cards kFullDeck{0x24444444444444};

/// Writes and reads cards as a letter each, with `?` for one that is face down.
class CardNames {
 public:
  constexpr explicit CardNames(std::string_view letters) : letters_(letters) {}

  constexpr std::string_view letters() const { return letters_; }
  constexpr char letter(int rank) const { return letters_[rank]; }

  /// Lowest first, then `?` up to `held` cards in all.
  std::string text(Cards cards, int held = 0) const;
  /// The same with spaces between the cards, or a dash for none.
  std::string spaced(Cards cards, int held = 0) const;

  int parse_rank(std::string_view text) const;

  /// Takes the cards that `text` names out of `stock`, and refuses one that is not there.
  /// With `held`, it takes `?` too, and sets `held` to the number of all.
  Cards take(std::string_view text, Cards& stock, int* held = nullptr) const;

 private:
  std::string_view letters_;
};

}  // namespace tablier::hidden
