#pragma once

#include "engine/games/moulin/move_effects.hpp"
#include "engine/games/moulin/rules.hpp"

namespace tablier::moulin {

/// The men, their mills and threats, and how much room each side has; and what a move does to
/// those.
struct Features {
  static constexpr std::string_view kName = "moulin-1";

  static void position(const Rules& rules, const Position& position, Seat seat,
                       PositionWriter& out) {
    const Side own = position.side(seat);
    const Side enemy = position.side(1 - seat);
    const Points free = position.free();
    const int phase = phase_of(rules, own, enemy);
    planes(rules, own, enemy, out);
    planes(rules, enemy, own, out);
    prospects(rules, own, enemy, out);
    prospects(rules, enemy, own, out);
    const int own_left = std::clamp(own.total() - 3, 0, 6);
    const int enemy_left = std::clamp(enemy.total() - 3, 0, 6);
    out.one_hot((own.hand > 0 ? 49 : 0) + (own_left * 7) + enemy_left, 98);
    out.thermometer(own_left - enemy_left, 4);
    out.thermometer(enemy_left - own_left, 4);
    out.one_hot(own.hand + enemy.hand, (2 * kMen) + 1);
    const int room = count(slides(own.men, free)) - count(slides(enemy.men, free));
    out.thermometer(room, 10);
    out.thermometer(-room, 10);
    const int own_threats = std::min(count(rules.threats(own, free)), 2);
    const int enemy_threats = std::min(count(rules.threats(enemy, free)), 2);
    out.one_hot((phase * 9) + (own_threats * 3) + enemy_threats, kPhases * 9);
    out.thermometer(position.quiet / 20, 4);
  }

  [[gnu::flatten]] static void move(const Rules& rules, const Position& position, Move move,
                                    MoveWriter& out) {
    write(Before(rules, position), move, MoveEffects<1>(rules, position, {&move, 1}), 0, out);
  }

  static void moves(const Rules& rules, const Position& position, std::span<const Move> moves,
                    MoveFeatures* __restrict out) {
    constexpr std::size_t kAtOnce = 8;
    const Before before(rules, position);
    for (std::size_t done = 0; done < moves.size(); done += kAtOnce) {
      const std::span some = moves.subspan(done, std::min(kAtOnce, moves.size() - done));
      const MoveEffects<kAtOnce> effects(rules, position, some);
      for (int i = 0; i < std::ssize(some); ++i, ++out) {
        out->clear();
        MoveWriter writer(*out);
        write(before, some[i], effects, i, writer);
      }
    }
  }

  /// How many men the seat is left with.
  static std::array<float, 1> extras(const Rules& /*rules*/, const Position& position,
                                     const Result& /*result*/, Seat seat) {
    return {std::max(position.side(seat).total() - 2, 0) / 7.0F};
  }

 private:
  static constexpr int kPhases = 4;

  /// Placing, sliding, sliding against a side that flies, or flying.
  static int phase_of(const Rules& rules, Side own, Side enemy) {
    if (own.hand > 0) return 0;
    if (rules.goes_anywhere(own)) return 3;
    return rules.goes_anywhere(enemy) ? 2 : 1;
  }

  static Points reach(const Rules& rules, Side side) {
    return rules.goes_anywhere(side) ? kAllPoints : neighbours(side.men);
  }

  /// What a move's effects are set against.
  struct Before {
    Before(const Rules& rules, const Position& position)
        : phase(phase_of(rules, position.own, position.enemy)),
          threats_faced(std::min(count(rules.threats(position.enemy, position.free())), 2)),
          own_room(count(slides(position.own.men, position.free()))),
          enemy_room(count(slides(position.enemy.men, position.free()))) {}

    int phase;
    int threats_faced;
    int own_room;
    int enemy_room;
  };

  template <int kSize>
  static void write(const Before& before, Move move, const MoveEffects<kSize>& after, int i,
                    MoveWriter& out) {
    const Step step = Step::from_move(move);
    const auto by_phase = [&](int value, int size) {
      out.one_hot((before.phase * size) + std::clamp(value, 0, size - 1), kPhases * size);
    };
    // The mask makes it -1, which is no feature, without a branch.
    const auto unless = [](bool absent, int value) { return value | -static_cast<int>(absent); };
    by_phase(lowest(step.to), kPointBits);
    out.one_hot(unless(step.from == 0, lowest(step.from)), kPointBits);
    out.one_hot(unless(step.taken == 0, lowest(step.taken)), kPointBits);
    by_phase((step.taken != 0 ? 9 : 0) + (before.threats_faced * 3) + after.threats_left[i], 18);
    by_phase((after.threats_made[i] * 3) + after.unstoppable[i], 9);
    by_phase(after.own_room[i] - before.own_room + 4, 9);
    by_phase(after.enemy_room[i] - before.enemy_room + 4, 9);
    const int room = after.enemy_room[i];
    out.one_hot(unless(room >= 4 || after.enemy_slides[i] == 0, room), 4);
    out.flags(after.marks[i], 5);
  }

  static void planes(const Rules& rules, Side own, Side enemy, PositionWriter& out) {
    const Points free = kAllPoints ^ own.men ^ enemy.men;
    const Points thirds = mill_points(own.men);
    out.flags(own.men, kPointBits);
    out.flags(own.hand > 0 ? own.men : 0, kPointBits);
    out.flags(own.men & ~neighbours(free), kPointBits);
    out.flags(thirds & own.men, kPointBits);
    out.flags(thirds & free, kPointBits);
    out.flags(thirds & enemy.men, kPointBits);
    out.flags(rules.threats(own, free), kPointBits);
    out.flags(free & neighbours(own.men) & ~neighbours(enemy.men), kPointBits);
  }

  static void prospects(const Rules& rules, Side own, Side enemy, PositionWriter& out) {
    const Points free = kAllPoints ^ own.men ^ enemy.men;
    const Points thirds = mill_points(own.men);
    const Points milled = own.men & thirds;
    const Points mobile = own.men & neighbours(free);
    const Points threats = rules.threats(own, free);
    const Points guarded = neighbours(enemy.men);
    const Points fork_points = own.hand > 0 ? forks(own.men, free) : 0;
    // A running mill closes as another opens.
    const bool running = (slide_threats(own.men, free) & neighbours(milled)) != 0;
    out.thermometer(count(fork_points), 2);
    out.thermometer(count(threats & ~reach(rules, enemy)), 2);
    out.thermometer(count(thirds & free & ~guarded), 2);
    out.thermometer(count(milled & mobile & ~guarded), 2);
    out.flag(running);
    out.flag(milled == own.men);
    out.thermometer(
        rules.goes_anywhere(own) && own.hand == 0 ? 0 : 8 - count(slides(own.men, free)), 8);
  }
};

}  // namespace tablier::moulin
