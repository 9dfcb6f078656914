#include "engine/games/dames/captures.hpp"

namespace tablier::dames {
namespace {

/// Follows every chain of jumps, and keeps those that take the most. A taken piece leaves `prey`
/// but does not become empty, so it blocks and is not jumped again.
class CaptureSearch {
 public:
  CaptureSearch(Squares enemy, MoveList& out) : enemy_(enemy), out_(out) {}

  void start_man(int from, Squares empty) {
    from_ = from;
    empty_ = empty | bit(from);
    man_at(bit(from), enemy_);
  }

  void start_king(int from, Squares empty) {
    from_ = from;
    empty_ = empty | bit(from);
    king_jump<-6>(from, enemy_);
    king_jump<-5>(from, enemy_);
    king_jump<5>(from, enemy_);
    king_jump<6>(from, enemy_);
  }

 private:
  void man_at(Squares here, Squares prey) {
    // One loop over the pieces in reach mispredicts less than a test for each direction.
    for (;;) {
      const Squares long_way = (here << 6 & empty_ >> 6) | (here >> 6 & empty_ << 6);
      const Squares short_way = (here << 5 & empty_ >> 5) | (here >> 5 & empty_ << 5);
      Squares victims = (long_way | short_way) & prey;
      if (victims == 0) break;
      const int index = lowest(here);
      for (; (victims & (victims - 1)) != 0; victims &= victims - 1) {
        man_at(bit((2 * lowest(victims)) - index), prey ^ (victims & -victims));
      }
      here = bit((2 * lowest(victims)) - index);
      prey ^= victims;
    }
    keep(lowest(here), enemy_ ^ prey);
  }

  template <int Direction>
  [[gnu::always_inline]] void king_jump(int index, Squares prey) {
    const Squares victim = look(index, Direction, empty_).blocker & prey;
    if ((shift(victim, Direction) & empty_) != 0)
      king_lands<Direction>(lowest(victim), prey ^ victim);
  }

  template <int Direction>
  void king_lands(int victim, Squares prey) {
    constexpr int kAcross = Direction == 5 || Direction == -5 ? 6 : 5;
    // Going straight on is the same from every landing square.
    king_jump<Direction>(victim, prey);
    for (const int landing : Each(look(victim, Direction, empty_).open)) {
      king_jump<kAcross>(landing, prey);
      king_jump<-kAcross>(landing, prey);
      keep(landing, enemy_ ^ prey);
    }
  }

  [[gnu::always_inline]] void keep(int to, Squares taken) {
    const int size = count(taken);
    if (size < most_) return;
    out_.truncate(size > most_ ? 0 : out_.size());
    most_ = size;
    // Two routes to one position need four pieces at least.
    if (size >= 4 && listed(to, taken)) return;
    out_.push(Step{.from = from_, .to = to, .taken = taken}.to_move());
  }

  bool listed(int to, Squares taken) const {
    for (const Move move : out_) {
      const Step other = Step::from_move(move);
      const bool same_ends = (bit(other.from) ^ bit(other.to)) == (bit(from_) ^ bit(to));
      if (same_ends && other.taken == taken) return true;
    }
    return false;
  }

  Squares enemy_;
  MoveList& out_;
  Squares empty_ = 0;
  int from_ = 0;
  int most_ = 0;
};

/// Where men stand after a jump, by its way among `kDirections`.
using Landings = std::array<Squares, 4>;

/// The men that may go on by `way`: all but those that have just come from there.
constexpr Squares going_on(const Landings& landings, int way) {
  return landings[way] | landings[way ^ 1] | landings[way ^ 2];
}

/// How many captures of two pieces the men have, on the whole board at once; 0 if one takes more.
int count_double_jumps(Squares men, Squares prey, Squares empty) {
  std::array<Squares, 4> starts{};
  Landings first{};
  Landings second{};
  int doubles = 0;
  Squares third = 0;
#pragma GCC unroll 4
  for (int way = 0; way < 4; ++way) {
    starts[way] = jump_starts(prey, empty, kDirections[way]);
    first[way] = shift(men & starts[way], 2 * kDirections[way]);
  }
#pragma GCC unroll 4
  for (int way = 0; way < 4; ++way) {
    second[way] = shift(going_on(first, way) & starts[way], 2 * kDirections[way]);
    doubles += count(first[way] & starts[way]) + count(first[way ^ 1] & starts[way]) +
               count(first[way ^ 2] & starts[way]);
  }
#pragma GCC unroll 4
  for (int way = 0; way < 4; ++way) third |= going_on(second, way) & starts[way];
  return third == 0 ? doubles : 0;
}

}  // namespace

Squares kings_with_prey(Squares kings, Squares prey, Squares empty) {
  Squares able = 0;
  for (const int king : Each(kings)) able |= king_can_take(king, prey, empty) ? bit(king) : 0;
  return able;
}

void list_captures(Squares men, Squares kings, Squares prey, Squares empty, MoveList& out) {
  CaptureSearch search(prey, out);
  for (const int man : Each(men)) search.start_man(man, empty);
  for (const int king : Each(kings)) search.start_king(king, empty);
}

int count_captures(Squares men, Squares kings, Squares prey, Squares empty) {
  if (const int doubles = kings == 0 ? count_double_jumps(men, prey, empty) : 0) return doubles;
  MoveList captures;
  list_captures(men, kings, prey, empty, captures);
  return captures.size();
}

}  // namespace tablier::dames
