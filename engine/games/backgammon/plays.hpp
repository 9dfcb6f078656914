#pragma once

#include "engine/games/backgammon/board.hpp"

namespace tablier::backgammon {

/// The distinct legal plays of a roll; a pass if there is none.
///
/// They are built so that no two reach the same position, and so need no comparing. Plays that
/// differ only in their last step are kept as one set of points, so that they can be counted, and
/// one of them picked, without being listed.
class Plays {
 public:
  Plays(const Men& own, const Men& enemy, Roll roll);

  int size() const { return std::max(size_, 1); }
  Move operator[](int index) const;
  void append_to(MoveList& out) const;

 private:
  /// The plays that follow the steps `before` with one more, from any point of `from`.
  struct Fan {
    Bits before;
    Points from;
    std::uint8_t die;
    std::uint8_t slot;

    Move play(int point) const { return {before | Step::by(point, die).packed(slot)}; }
  };
  /// The ways to share three steps among fifteen men.
  static constexpr int kMostFans = 680;

  Points sources(Points men, int die) const;
  void add(Bits before, Points from, int die, int slot);
  void add_two_dice(const Men& own, Points blots, Roll roll);
  void drop_repeats(Points blots);
  int playable_steps(Men own, int die) const;
  template <int Left>
  void add_doubles(Men& own, Points men, Points allowed, int die, Bits before, int slot);

  Points open_;
  int size_ = 0;
  int fan_count_ = 0;
  std::array<Fan, kMostFans + 1> fans_;
};

}  // namespace tablier::backgammon
