#include "engine/games/backgammon/outlook.hpp"

#include <cmath>

namespace tablier::backgammon {
namespace {

/// Multiplying by this gives each byte the sum of itself and those below it.
constexpr Bits kEachByte = 0x0101010101010101;

constexpr int byte_of(Bits bytes, int nth) { return static_cast<int>((bytes >> (8 * nth)) & 0xff); }

/// How many of the 36 rolls let a man move the sum of both dice. The index has a bit for each of
/// the twelve points ahead of it, the nearest at the top, which is set if the point is closed.
constexpr std::array<std::uint8_t, 4096> kEscapes = [] {
  std::array<std::uint8_t, 4096> escapes{};
  for (int closed = 0; closed < 4096; ++closed) {
    const int near_open = (~closed >> 6) & 63;
    for (int die = 1; die <= 6; ++die) {
      const int landings = (~closed >> (6 - die)) & 63;
      escapes[closed] += count(has(near_open, 6 - die) ? landings : landings & near_open);
    }
  }
  return escapes;
}();

// The rolls, padded with blanks so that the loops over them become whole vectors.
constexpr std::array<Points, 16> kHighDice{2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 6, 31};
constexpr std::array<Points, 16> kLowDice{1, 1, 2, 1, 2, 3, 1, 2, 3, 4, 1, 2, 3, 4, 5, 31};
constexpr std::array<Points, 8> kDoubleDice{1, 2, 3, 4, 5, 6, 31, 31};

constexpr Points all_if(bool condition) { return 0U - static_cast<Points>(condition); }

/// 1 if there is a hit, and in the upper half how many quarters the best one is worth.
constexpr int score_of(int hits) {
  return (int{hits > 0} * 0x10001) +
         ((int{hits >= 1 << 7} + int{hits >= 1 << 13} + int{hits >= 1 << 19}) << 16);
}

/// All men try each roll at once, by shifts. Men on the bar must enter first.
void count_shots(Points men, int on_bar, Points open, Points blots, Outlook& outlook) {
  const Points first = on_bar > 0 ? kOnBar : men;
  const Points others = men & kAllPoints;
  const Points second_free = all_if(on_bar <= 1);
  const Points third_free = all_if(on_bar <= 2);
  const Points fourth_free = all_if(on_bar <= 3);
  int sum = 0;
  for (int i = 0; i < 16; ++i) {
    const Points by_high = (first >> kHighDice[i]) & open;
    const Points by_low = (first >> kLowDice[i]) & open;
    const Points by_both = (((others | by_high) & all_if(by_high != 0)) >> kLowDice[i]) |
                           (((others | by_low) & all_if(by_low != 0)) >> kHighDice[i]);
    sum += score_of((by_high | by_low | (by_both & second_free)) & blots);
  }
  sum *= 2;
  for (const Points die : kDoubleDice) {
    const Points once = (first >> die) & open;
    Points reached = (others | once) & all_if(once != 0);
    reached |= (reached >> die) & open & second_free;
    reached |= (reached >> die) & open & third_free;
    reached |= (reached >> die) & fourth_free;
    sum += score_of(reached & blots);
  }
  outlook.shots = sum & 0xffff;
  outlook.shot_worth = sum >> 16;
}

}  // namespace

// Each sum is one of "the men up to this point" over a stretch of points, eight to a word.
Tally tally_of(const Men& men) {
  static_assert(std::endian::native == std::endian::little);
  std::array<Bits, 3> up_to{};
  std::memcpy(up_to.data(), &men.on[1], sizeof(up_to));
  up_to[0] *= kEachByte;
  up_to[1] = (up_to[1] + byte_of(up_to[0], 7)) * kEachByte;
  up_to[2] = (up_to[2] + byte_of(up_to[1], 7)) * kEachByte;
  const auto men_up_to = [&](int point) {
    return byte_of(up_to[(point - 1) / 8], (point - 1) % 8);
  };
  const std::array<Bits, 3> sums{up_to[0] * kEachByte, up_to[1] * kEachByte, up_to[2] * kEachByte};
  const int to_5 = byte_of(sums[0], 4);
  const int to_16 = byte_of(sums[0], 7) + byte_of(sums[1], 7);
  const int to_24 = to_16 + byte_of(sums[2], 7);
  const int all = men_up_to(24) + men.on[kBar];
  return {.pips = (kBar * all) - to_24,
          .pips_to_home = ((kBar - kHomePoints) * all) - (to_24 - to_5),
          .crossovers = (4 * all) - men_up_to(6) - men_up_to(12) - men_up_to(18) - men_up_to(24),
          .spare_pips = (12 * men_up_to(18)) - (to_16 + men_up_to(17) - to_5),
          .back = all - men_up_to(18),
          .in_zone = men_up_to(11) - men_up_to(2)};
}

int wastage(const Men& men) {
  return (2 * std::max(men.on[1] - 1, 0)) + std::max(men.on[2] - 1, 0) +
         std::max(men.on[3] - 3, 0) + count(~men.with(1) & (bit(4) | bit(5) | bit(6)));
}

float race_lead(int own_pips, int enemy_pips) {
  // The roll is worth half of an average one.
  return (enemy_pips - own_pips + 4) / std::sqrt(static_cast<float>(own_pips + enemy_pips + 1));
}

Outlook outlook_of(const Men& own, const Men& enemy) {
  const Points men = own.with(1);
  const Points closed = facing_all(enemy.with(2));
  const auto escapes_from = [closed](int point) {
    return kEscapes[((Bits{closed} << 12) >> point) % 4096];
  };
  Outlook outlook{.escapes = escapes_from(highest(men | 1)), .trapped = 36};
#pragma GCC unroll 9
  for (int point = 17; point <= kBar; ++point) {
    outlook.trapped = std::min<int>(outlook.trapped, escapes_from(point));
  }
  Points row = own.with(2) & kAllPoints;
#pragma GCC unroll 6
  for (int length = 0; length < 6; ++length, row &= row << 1) outlook.prime += row != 0 ? 1 : 0;
  count_shots(men, own.on[kBar], kAllPoints & ~closed, facing_all(enemy.with(1)) & ~closed,
              outlook);
  return outlook;
}

}  // namespace tablier::backgammon
