#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/games/chaupar/rules.hpp"

// Making a move one part at a time, in any order, as a person or a network does.

namespace tablier::chaupar {

inline int sum_of(const Dice& dice, int set) {
  int sum = 0;
  for (const int die : Each(set)) sum += dice[die];
  return sum;
}

/// The mover's pieces after some parts of a move.
struct Partway {
  static constexpr int kMoved = kFinished + 1;

  cross::Pieces own;
  cross::Pieces unmoved;  ///< In which a piece that has moved stands on `kMoved`.
  int free = 7;           ///< A bit for each die that is left.
  Bits taken = 0;         ///< As in `taken_by`.
};

/// The parts that a throw allows, and the legal moves that they add up to.
class Parts {
 public:
  Parts(const Rules& rules, const Position& position, std::span<const Move> legal)
      : dice_(position.dice),
        own_(position.pieces[rules.colour(position, position.turn)]),
        enemies_(rules.enemies_of(position, rules.colour(position, position.turn))) {
    for (const Move move : legal) {
      cross::Pieces after = own_;
      for (const Part& part : parts_of(move)) after.shift(part.from, part.to, part.size);
      if (move != kPass) ends_.push_back({after.word(), taken_by(move), move});
    }
  }

  Partway start() const { return {.own = own_, .unmoved = own_}; }

  /// `size` pieces from a step, by a set of dice.
  Part part(int from, int set, int size) const {
    return {.from = from, .to = (from % kFinished) + sum_of(dice_, set), .size = size};
  }

  Partway after(Partway at, const Part& made, int set) const {
    at.own.shift(made.from, made.to, made.size);
    at.unmoved.shift(made.from, Partway::kMoved, made.size);
    at.free &= ~set;
    at.taken |= enemies_[made.to];
    return at;
  }

  /// Calls `visit(part, set of dice)` for each part that could come next. Not all lead to a move.
  template <class Visit>
  void each_next(const Partway& at, const Visit& visit) const {
    for (int set = at.free; set > 0; set = (set - 1) & at.free) {
      for (int i = 0; i < cross::kPieces; ++i) {
        const int from = at.unmoved.steps[i];
        const int to = part(from, set, 1).to;
        if (from == Partway::kMoved || !at.unmoved.leads_stack(i) || to > kFinished) continue;
        const int victims = count(enemies_[to] & ~at.taken);
        if (from == kFinished && victims == 0) continue;
        const int most = std::min(count(set), at.unmoved.count_on(from));
        for (int size = std::max(victims, 1); size <= most; ++size)
          visit(Part{from, to, size}, set);
      }
    }
  }

  /// The legal move that leaves the pieces so.
  std::optional<Move> move_to(const Partway& at) const {
    for (const End& end : ends_) {
      if (end.pieces == at.own.word() && end.taken == at.taken) return end.move;
    }
    return std::nullopt;
  }

 private:
  struct End {
    std::uint32_t pieces;
    Bits taken;
    Move move;
  };

  Dice dice_;
  cross::Pieces own_;
  Rules::Enemies enemies_;
  std::vector<End> ends_;
};

}  // namespace tablier::chaupar
