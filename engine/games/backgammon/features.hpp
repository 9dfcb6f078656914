#pragma once

#include "engine/games/backgammon/outlook.hpp"
#include "engine/games/backgammon/rules.hpp"
#include "engine/games/dice/gauges.hpp"

namespace tablier::backgammon {

/// The men on each point and what an expert counts, with `seat` about to roll. Races and positions
/// with contact have separate inputs, which spares a network of its own for each. The dice and the
/// cube are left out, so that a network trained without the cube serves with it.
struct Features {
  static constexpr std::string_view kName = "backgammon-1";

  static void position(const Rules& /*rules*/, const Position& position, Seat seat,
                       PositionWriter& out) {
    const Men& own = position.men[seat];
    const Men& enemy = position.men[1 - seat];
    if (in_contact(own.with(1), enemy.with(1))) {
      write<true>(own, enemy, out);
    } else {
      write<false>(own, enemy, out);
    }
  }

  static void move(const Rules& /*rules*/, const Position& position, Move move, MoveWriter& out) {
    const bool plays = position.phase == Phase::Play;
    Men after = position.own();
    Points left = 0;
    Points reached = 0;
    for (const Step step : Steps(plays ? move : kPass)) {
      --after.on[step.from];
      ++after.on[step.to];
      left |= bit(step.from);
      reached |= bit(step.to);
    }
    const Points made = after.with(2);
    const Points made_before = position.own().with(2);
    out.one_hot(
        plays ? -1 : static_cast<int>((move == kBeaver ? kTake : move).bits - kNoDouble.bits), 4);
    out.flags(left & ~reached, kBar + 1);
    out.flags(reached & ~left, kBar);
    out.flags(Rules::hits(position, move), kBar);
    out.flags(made & ~made_before, kBar);
    out.flags(made_before & ~made, kBar);
    out.one_hot(count(after.with(1) & ~made), 6);
  }

  /// Whether the seat wins, wins a gammon or better, and wins a backgammon.
  static std::array<float, 3> extras(const Rules& /*rules*/, const Position& position,
                                     const Result& result, Seat seat) {
    const bool won = result.place[seat] < result.place[1 - seat];
    int degree = won ? 1 : 0;
    if (won && position.phase == Phase::BorneOff) degree = degree_of_win(position);
    return {degree >= 1 ? 1.0F : 0.0F, degree >= 2 ? 1.0F : 0.0F, degree >= 3 ? 1.0F : 0.0F};
  }

  /// Each is a point.
  static constexpr std::array<float, 3> kExtraWorths{1.0F / 6, 1.0F / 6, 1.0F / 6};

 private:
  /// Compiled for each kind of position, so that the other kind's empty blocks cost nothing.
  template <bool Contact>
  static void write(const Men& own, const Men& enemy, PositionWriter& out) {
    const Tally ours = tally_of(own);
    const Tally theirs = tally_of(enemy);
    write_points(own, enemy, Contact, out);
    out.flag(Contact);

    const float lead = race_lead(effort(own, ours), effort(enemy, theirs));
    dice::write_lead(out, Contact ? static_cast<int>(3 * lead) : 0, 20);
    dice::write_lead(out, Contact ? 0 : static_cast<int>(12 * lead), 28);
    write_contact(own, enemy, Contact ? ours : Tally{}, Contact, out);
    write_contact(enemy, own, Contact ? theirs : Tally{}, Contact, out);
    write_race(own, Contact ? Tally{} : ours, Contact, out);
    write_race(enemy, Contact ? Tally{} : theirs, Contact, out);
    out.one_hot(Contact ? -1 : (9 * fewest_rolls(own)) + fewest_rolls(enemy), 81);
  }

  /// Pips alone would see no gain in bearing a man off, so each man counts for one more.
  static int effort(const Men& men, const Tally& tally) {
    return tally.pips + wastage(men) + kMen - men.on[kOff];
  }

  /// Without doubles. Late in a race this matters more than the pips do.
  static int fewest_rolls(const Men& men) { return (kMen + 1 - men.on[kOff]) / 2; }

  /// For each side and point: a blot, two men or more, three or more, and so on to eight.
  static void write_points(const Men& own, const Men& enemy, bool contact, PositionWriter& out) {
    const auto both = [&](int least) {
      return (own.with(least) >> 1) | (Bits{enemy.with(least)} << (kBar - 1));
    };
    const Bits in_contact = contact ? ~Bits{0} : 0;
#pragma GCC unroll 8
    for (int least = 1; least <= 8; ++least) {
      const Bits points = least == 1 ? both(1) & ~both(2) : both(least);
      out.flags(points & in_contact, 2 * kBar);
      out.flags(points & ~in_contact, 2 * kBar);
    }
  }

  static void write_contact(const Men& own, const Men& enemy, const Tally& tally, bool contact,
                            PositionWriter& out) {
    const Outlook outlook = contact ? outlook_of(own, enemy) : Outlook{};
    const auto category = [&](int value, int size) { out.one_hot(contact ? value : -1, size); };
    const Points made = own.with(2) & kAllPoints;
    const Points anchors = made >> facing(kHomePoints + 1);
    const int closed = count(enemy.with(2) & kHome);
    // Direct shots begin at 11 rolls; the few rolls of an indirect one are told apart.
    out.thermometer((outlook.shots + 3) / 4, 9);
    out.one_hot(outlook.shots < 12 ? outlook.shots - 1 : -1, 11);
    out.thermometer(outlook.shot_worth / 12, 10);
    out.thermometer(contact ? (36 - outlook.escapes) / 6 : 0, 6);
    category(outlook.escapes / 2, 19);
    category(outlook.trapped / 3, 13);
    out.thermometer(outlook.prime - 1, 5);
    category((3 * closed) + std::min<int>(own.on[kBar], 2), 3 * (kHomePoints + 1));
    out.thermometer(contact ? closed - 1 : 0, kHomePoints - 1);
    category(highest(own.with(1) | 1), kBar + 1);
    category(anchors == 0 ? 0 : 1 + lowest(anchors) + (count(anchors) > 1 ? 7 : 0), 15);
    category(count(own.with(1) & ~own.with(2) & kAllPoints), 6);
    out.thermometer(tally.back, 6);
    out.thermometer(tally.in_zone - 6, 8);
    category(tally.spare_pips / 10, 10);
    out.thermometer(tally.pips_to_home / 24, 8);
    out.thermometer(contact ? own.on[kOff] : 0, kMen - 1);
  }

  static void write_race(const Men& own, const Tally& tally, bool contact, PositionWriter& out) {
    dice::write_digits<8>(out, tally.pips, 16);
    out.thermometer(contact ? 0 : own.on[kOff], kMen - 1);
    // What stands between the side and saving the gammon, or the backgammon.
    const bool none_off = own.on[kOff] == 0;
    out.thermometer(none_off ? tally.crossovers : 0, 16);
    out.thermometer(none_off ? tally.back : 0, 4);
    dice::write_digits<4>(out, none_off ? tally.pips_to_home : 0, 16);
  }
};

}  // namespace tablier::backgammon
