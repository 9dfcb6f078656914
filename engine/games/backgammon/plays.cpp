#include "engine/games/backgammon/plays.hpp"

#include <span>

namespace tablier::backgammon {
namespace {

/// The points that hold a man after a step, which empties those of `singles`.
Points men_after(Points men, Points singles, Step step) {
  return ((men & ~(singles & bit(step.from))) | bit(step.to)) & ~bit(kOff);
}

}  // namespace

/// The points of `men` from which a die can be played.
inline Points Plays::sources(Points men, int die) const {
  const Points onward = men & (open_ << die);
  if (men > kHome) [[likely]] {
    return onward & (men >= kOnBar ? kOnBar : kAllPoints);
  }
  return onward | (men & bit(std::min(die, highest(men | 1))));
}

inline void Plays::add(Bits before, Points from, int die, int slot) {
  fans_[fan_count_] = {before, from, static_cast<std::uint8_t>(die),
                       static_cast<std::uint8_t>(slot)};
  fan_count_ += from != 0 ? 1 : 0;
  size_ += count(from);
}

/// One play leaves the steps of another possible, so any way of going on gets as far.
int Plays::playable_steps(Men own, int die) const {
  Points men = own.with(1);
  for (int steps = 0; steps < 4; ++steps) {
    const Points from = sources(men, die);
    if (from == 0) return steps;
    const Step step = Step::by(highest(from), die);
    ++own.on[step.to];
    men = men_after(men, --own.on[step.from] == 0 ? men : 0, step);
  }
  return 4;
}

/// The points that the steps of a double start from fix the position, in whatever order. So each
/// step starts no higher than the last, an order that is legal whenever any is.
template <int Left>
void Plays::add_doubles(Men& own, Points men, Points allowed, int die, Bits before, int slot) {
  const Points from = sources(men, die) & allowed;
  if constexpr (Left == 1) {
    add(before, from, die, slot);
  } else {
    for (const int point : Each(from)) {
      const Step step = Step::by(point, die);
      const Points next = men_after(men, own.on[point] == 1 ? men : 0, step);
      --own.on[point];
      ++own.on[step.to];
      add_doubles<Left - 1>(own, next, (2U << point) - 1, die, before | step.packed(slot),
                            slot + 1);
      ++own.on[point];
      --own.on[step.to];
    }
  }
}

void Plays::add_two_dice(const Men& own, Points blots, Roll roll) {
  const int high = roll.high;
  const int low = roll.low;
  const Points men = own.with(1);
  const Points singles = men & ~own.with(2);
  const Points by_high = sources(men, high);
  const Points by_low = sources(men, low);
  // A man here goes the whole roll by the high die first, and the other way would change nothing.
  const Points either_way =
      by_high & ~(blots << high) & ~(blots << low) & ~first_bits(high + low + 1);
  for (const int point : Each(by_high)) {
    const Step step = Step::by(point, high);
    const Points next = sources(men_after(men, singles, step), low);
    add(step.packed(0), next & ~(either_way & bit(point + low)), low, 1);
  }
  // The low die goes first only where it makes the other step possible.
  for (const int point : Each(by_low)) {
    const Step step = Step::by(point, low);
    const Points next = sources(men_after(men, singles, step), high) & ~by_high;
    add(step.packed(0), next & ~((either_way & bit(point)) >> low), high, 1);
  }
  if (size_ == 0) {
    add(0, by_high != 0 ? by_high : by_low, by_high != 0 ? high : low, 0);
  } else if (men < bit(13) && count(men & ~kHome) <= 1) {
    drop_repeats(blots);
  }
}

/// In bearing off, different steps can come to the same. No man is past point 12, so four bits for
/// each point's change and one for its blot fit in a word.
void Plays::drop_repeats(Points blots) {
  FixedList<Bits, 128> seen;
  for (Fan& fan : std::span(fans_).first(fan_count_)) {
    for (const int point : Each(fan.from)) {
      Bits change = 0;
      Bits hits = 0;
      for (const Step step : Steps(fan.play(point))) {
        change += bit(4 * step.to) - bit(4 * step.from);
        hits |= blots & bit(step.to);
      }
      const Bits effect = (change << 12) | hits;
      if (seen.contains(effect)) {
        fan.from &= ~bit(point);
        --size_;
      } else {
        seen.push(effect);
      }
    }
  }
}

Plays::Plays(const Men& own, const Men& enemy, Roll roll)
    : open_(kAllPoints & ~facing_all(enemy.with(2))) {
  if (roll.high != roll.low) {
    add_two_dice(own, facing_all(enemy.with(1)) & open_, roll);
    return;
  }
  Men moved = own;
  const Points men = own.with(1);
  switch (playable_steps(own, roll.high)) {
    case 1: add_doubles<1>(moved, men, ~0U, roll.high, 0, 0); break;
    case 2: add_doubles<2>(moved, men, ~0U, roll.high, 0, 0); break;
    case 3: add_doubles<3>(moved, men, ~0U, roll.high, 0, 0); break;
    case 4: add_doubles<4>(moved, men, ~0U, roll.high, 0, 0); break;
    default: break;
  }
}

Move Plays::operator[](int index) const {
  for (const Fan& fan : std::span(fans_).first(fan_count_)) {
    if (index < count(fan.from)) return fan.play(nth(fan.from, index));
    index -= count(fan.from);
  }
  return {0};
}

void Plays::append_to(MoveList& out) const {
  for (const Fan& fan : std::span(fans_).first(fan_count_)) {
    for (const int point : Each(fan.from)) out.push(fan.play(point));
  }
  if (size_ == 0) out.push({0});
}

}  // namespace tablier::backgammon
