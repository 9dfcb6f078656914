#include "engine/games/chaupar/rules.hpp"

namespace tablier::chaupar {
namespace {

/// Random numbers whose sum over a colour's pieces tells one placing of them from another.
constexpr std::array<Bits, kFinished + 1> kStepKeys = [] {
  std::array<Bits, kFinished + 1> keys{};
  Rng rng;
  for (Bits& key : keys) key = rng.next();
  return keys;
}();

/// Finds every way to split a throw into parts.
class Splitter {
 public:
  Splitter(const Rules& rules, const Position& position)
      : own_(position.pieces[rules.colour(position, position.turn)]),
        enemies_(rules.enemies_of(position, rules.colour(position, position.turn))),
        safe_refuges_(rules.hazards().safe_refuges) {
    const Dice& dice = position.dice;
    twins_ = (dice[0] == dice[1] ? 1 : 0) | (dice[1] == dice[2] ? 2 : 0);
    for (int set = 1; set < 8; ++set) sums_[set] = sums_[set & (set - 1)] + dice[lowest(set)];
    for (int stack = 0; stack < cross::kPieces; ++stack) {
      if (!own_.leads_stack(stack)) continue;
      const int from = own_.steps[stack];
      unmoved_[stack] = own_.count_on(from);
#pragma GCC unroll 7
      for (int set = 1; set < 8; ++set) {
        const int to = (from % kFinished) + sums_[set];
        const Bits meets = Bits{enemies_[std::min(to, kFinished)] != 0};
        meeting_[set] |= meets << stack;
        able_[set] |= (from == kFinished ? meets : Bits{to <= kFinished}) << stack;
      }
    }
    extend<0>({}, 0, 15);
  }

  /// The moves that use enough dice, one for each position that they reach.
  void list(MoveList& out) const {
    if (needed_ == 0) out.push(kPass);
    FixedList<Bits, kMostSplits> keys;
    std::array<Bits, 16> maybe_seen{};
    for (const Split& split : splits_) {
      if (count(split.dice) < needed_) continue;
      const Bits key = split.key + scramble(split.taken);
      Bits& word = maybe_seen[key >> 60];
      if (has(word, key % 64) && keys.contains(key)) continue;
      word |= bit(key % 64);
      keys.push(key);
      out.push({split.parts | (Bits{split.taken} << 48)});
    }
  }

 private:
  /// The parts of a move so far.
  struct Split {
    Bits parts;
    Bits key;
    std::uint16_t taken;
    std::uint8_t dice;  ///< A bit for each die used.
    bool sets_out_again;
  };
  /// Four pieces and three dice allow fewer, even in every order.
  static constexpr int kMostSplits = 512;

  /// Order matters only once something is taken; until then, sets of dice come in ascending order.
  /// Of two equal dice, the first goes first.
  template <int Slot>
  void extend(const Split& split, int last_set, Bits stacks) {
    const int free = 7 & ~split.dice;
    for (int set = free; set > (split.taken != 0 ? 0 : last_set); set = (set - 1) & free) {
      if (((set >> 1) & twins_ & free & ~set) != 0) continue;
      // Where no higher set is left, only taking lets the other dice follow.
      const bool must_take = needed_ == 3 && split.taken == 0 && set != free && free - set < set;
      for (const int stack : Each(stacks & (must_take ? meeting_[set] : able_[set]))) {
        try_part<Slot>(split, set, stack, stacks);
      }
    }
  }

  template <int Slot>
  void try_part(const Split& split, int set, int stack, Bits stacks) {
    const int from = own_.steps[stack];
    const bool again = from == kFinished;
    const int to = (again ? kCentre : from) + sums_[set];
    const std::uint16_t victims = enemies_[to] & ~split.taken;
    if (victims != 0 ? safe_refuges_ && cross::is_refuge(to) : again) return;
    const int most = std::min(count(set), unmoved_[stack]);
    for (int size = std::max(count(victims), 1); size <= most; ++size) {
      const Split next{.parts = split.parts | Part{from, to, size}.packed(Slot),
                       .key = split.key + (size * (kStepKeys[to] - kStepKeys[from])),
                       .taken = static_cast<std::uint16_t>(split.taken | victims),
                       .dice = static_cast<std::uint8_t>(split.dice | set),
                       .sets_out_again = split.sets_out_again || again};
      if (count(next.dice) >= needed_) {
        splits_.push(next);
        if (!next.sets_out_again) needed_ = count(next.dice);
      }
      if constexpr (Slot < 2) {
        unmoved_[stack] -= size;
        extend<Slot + 1>(next, set, stacks & ~(Bits{unmoved_[stack] == 0} << stack));
        unmoved_[stack] += size;
      }
    }
  }

  cross::Pieces own_;
  Rules::Enemies enemies_;
  bool safe_refuges_;
  int twins_;                                  ///< A bit for each die that equals the next.
  std::array<int, 8> sums_{};                  ///< Of each set of dice.
  std::array<int, cross::kPieces> unmoved_{};  ///< Of each stack, at its first piece.
  std::array<Bits, 8> able_{};     ///< For each set of dice, the stacks that have room for it,
  std::array<Bits, 8> meeting_{};  ///< and those that it brings onto enemies.
  int needed_ = 0;                 ///< The most dice that can be used without setting out again.
  FixedList<Split, kMostSplits> splits_;
};

}  // namespace

Rules::Enemies Rules::enemies_of(const Position& position, Seat colour) const {
  Enemies enemies{};
  for (Seat other = 0; other < seats(); ++other) {
    if (!table_.opposed(colour, other)) continue;
    for (int i = 0; i < cross::kPieces; ++i) {
      const int step = position.pieces[other].steps[i];
      if (cross::on_ring(step))
        enemies[table_.step_for(colour, other, step)] |= bit((4 * other) + i);
    }
  }
  enemies[cross::kTipComingHome] = enemies[cross::kTipGoingOut];
  return enemies;
}

void Rules::moves(const Position& position, MoveList& out) const {
  Splitter(*this, position).list(out);
}

}  // namespace tablier::chaupar
