#pragma once

#include <span>

#include "engine/games/moulin/rules.hpp"

namespace tablier::moulin {

/// The free points where a man would threaten two mills at once.
constexpr Points forks(Points men, Points free) {
  const Thirds near(men, free);
  const Thirds far(free, men);
  return free & (((near.between | far.between) & (near.spoke | far.spoke)) |
                 ((near.ahead | far.ahead) & (near.behind | far.behind)));
}

/// What up to `kSize` moves of one position lead to. One loop without branches or population counts
/// works out all of it, so that the compiler gives each move a lane of a vector.
template <int kSize>
class MoveEffects {
 public:
  [[gnu::always_inline]] MoveEffects(const Rules& rules, const Position& position,
                                     std::span<const Move> moves) {
    std::array<Points, kSize> ends{};
    std::array<Points, kSize> froms{};
    std::array<Points, kSize> takens{};
    for (std::size_t i = 0; i < moves.size(); ++i) {
      const Step step = Step::from_move(moves[i]);
      ends[i] = step.from ^ step.to;
      froms[i] = step.from;
      takens[i] = step.taken;
    }
    const Side own = position.own;
    const Side enemy = position.enemy;
    // Any one move stands for all, as far as the numbers of men go.
    const Side moved{own.men ^ ends[0], std::max(own.hand - 1, 0)};
    const Points own_free = all_if(rules.goes_anywhere(moved));
    const Points enemy_free = all_if(rules.goes_anywhere(enemy));
    const Points bereft_free =
        all_if(rules.goes_anywhere({enemy.men & (enemy.men - 1), enemy.hand}));
    const Points own_forks = all_if(moved.hand > 0);
    const Points enemy_forks = all_if(enemy.hand > 0);
    for (int i = 0; i < kSize; ++i) {
      const Points ours = own.men ^ ends[i];
      const Points theirs = enemy.men ^ takens[i];
      const Points free = kAllPoints ^ ours ^ theirs;
      const Points takes = all_if(takens[i] != 0);
      const Points anywhere = (takes & bereft_free) | (~takes & enemy_free);
      const Points made = threats(ours, free, own_free);
      threats_made[i] = up_to_two(made);
      unstoppable[i] = up_to_two(made & ~(anywhere | neighbours(theirs)));
      threats_left[i] = up_to_two(threats(theirs, free, anywhere));
      own_room[i] = room(ours, free);
      enemy_room[i] = room(theirs, free);
      enemy_slides[i] = ~anywhere & 1;
      marks[i] = (all_if((froms[i] & mill_points(own.men)) != 0) & 1) |
                 (all_if(((ends[i] ^ froms[i]) & mill_points(enemy.men)) != 0) & 2) |
                 (all_if((takens[i] & mill_points(ours)) != 0) & 4) |
                 (all_if(forks(ours, free) != 0) & own_forks & 8) |
                 (all_if(forks(theirs, free) != 0) & enemy_forks & 16);
    }
  }

  // Threats are counted up to two.
  std::array<int, kSize> threats_made;
  std::array<int, kSize> unstoppable;   ///< Those of them on which no enemy can land.
  std::array<int, kSize> threats_left;  ///< The enemy's.
  std::array<int, kSize> own_room;      ///< In slides.
  std::array<int, kSize> enemy_room;
  std::array<Points, kSize> enemy_slides;  ///< 1 if it can neither place nor fly.
  /// A bit for each: the move opens a mill, blocks one, or takes a man that blocks one; the mover,
  /// or the enemy, can then place a fork.
  std::array<Points, kSize> marks;

 private:
  static constexpr Points all_if(bool condition) { return 0U - static_cast<Points>(condition); }

  static constexpr int up_to_two(Points set) { return int{set != 0} + int{(set & (set - 1)) != 0}; }

  /// `Rules::threats`, where `anywhere` has all points or none.
  static constexpr Points threats(Points men, Points free, Points anywhere) {
    return slide_threats(men, free) | (mill_points(men) & free & anywhere);
  }

  /// `count(slides(men, free))`.
  static constexpr int room(Points men, Points free) {
    const auto by_nibble = [](Points set) {
      return (set & 0x11111111) + ((set >> 1) & 0x11111111) + ((set >> 2) & 0x11111111);
    };
    const Points nibbles = by_nibble((men & anticlockwise(free)) | (free & anticlockwise(men))) +
                           by_nibble(((men & (free >> 1)) | (free & (men >> 1))) & kMiddles);
    return static_cast<int>((((nibbles + (nibbles >> 4)) & 0x0f0f0f0f) * 0x01010101) >> 24);
  }
};

}  // namespace tablier::moulin
