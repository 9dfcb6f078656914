#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "engine/games/common/keyed_fields.hpp"
#include "engine/games/hidden/slots.hpp"
#include "engine/support/error.hpp"
#include "engine/support/text.hpp"

namespace tablier::hidden {

/// What a seat has shown that it lacks. Think of its hand in the order in which the cards came:
/// a failure to play speaks of those held then, and not of later ones. So for each sort of card,
/// it is enough to count the oldest cards that are known not to be of that sort.
template <int Sorts>
struct Lacks {
  std::array<std::uint8_t, Sorts> oldest;

  /// None of the `held` cards now in hand is of these sorts.
  void learn(Bits sorts, int held) {
    for (const int sort : Each(sorts)) oldest[sort] = held;
  }

  /// Notes that a card of these sorts has left the hand. It is taken to be the oldest card that it
  /// could be, which assumes the least about the cards that remain.
  void forget(Bits sorts) {
    std::uint8_t age = 0;
    for (const int sort : Each(sorts)) age = oldest[sort] > age ? oldest[sort] : age;
    for (std::uint8_t& known : oldest) known -= known > age ? 1 : 0;
  }

  /// The sorts that the card with `older` cards before it can't be.
  Bits barred(int older) const {
    if constexpr (Sorts == 8) return bytes_reaching(std::bit_cast<Bits>(oldest), older + 1);
    Bits sorts = 0;
    for (int sort = 0; sort < Sorts; ++sort) sorts |= oldest[sort] > older ? bit(sort) : 0;
    return sorts;
  }

  /// Such as `3x4,5x2`, given a letter for each sort.
  std::string text(std::string_view letters) const {
    std::vector<std::string> items;
    for (const int sort : Each(barred(0))) {
      items.push_back(fmt::format("{}x{}", letters[sort], oldest[sort]));
    }
    return join(items, ",");
  }

  static Lacks parse(std::string_view text, std::string_view letters, int held) {
    Lacks lacks{};
    for (const std::string_view item : comma_items(text)) {
      if (item.size() < 3 || item[1] != 'x' || letters.find(item[0]) == std::string_view::npos) {
        refuse("lacks: {} is not one of {}, then x and a count", quote(item), letters);
      }
      lacks.oldest[letters.find(item[0])] =
          integer_within(item.substr(2), {0, held}, "the count of lacks " + quote(item));
    }
    return lacks;
  }
};

}  // namespace tablier::hidden
