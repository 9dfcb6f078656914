#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

#include "engine/types.hpp"

namespace tablier::alphabeta {

/// A seat's move in 12 bits. Moves that share them only share their history.
using Slot = unsigned;

inline Slot slot_of(Seat seat, Move move) {
  return static_cast<Slot>(((move.bits * 0x9e3779b97f4a7c15) >> 53) * 2) + seat;
}

/// A move with the two that came before it.
struct Continuation {
  Slot earlier;
  Slot last;
  Slot move;
};

/// The history heuristic: how often each move has caused a cut-off. Beside it, continuation
/// history: the same after each of the last two moves.
class HistoryTables {
 public:
  static constexpr int kMost = 8192;

  void clear() {
    history_.fill(0);
    continuation_history_.fill(0);
  }

  /// Within three times `kMost` of 0.
  int merit(const Continuation& continuation) const {
    return history_[continuation.move] +
           continuation_history_[pair(continuation.last, continuation.move)] +
           continuation_history_[pair(continuation.earlier, continuation.move)];
  }

  void reward(const Continuation& continuation, int bonus) {
    for (std::int16_t* record :
         {&history_[continuation.move],
          &continuation_history_[pair(continuation.last, continuation.move)],
          &continuation_history_[pair(continuation.earlier, continuation.move)]}) {
      *record = static_cast<std::int16_t>(*record + bonus - (*record * std::abs(bonus) / kMost));
    }
  }

 private:
  static constexpr unsigned kPairs = 1 << 15;
  static unsigned pair(Slot before, Slot move) { return ((before * 1237) + move) % kPairs; }

  std::array<std::int16_t, 4096> history_{};
  std::array<std::int16_t, kPairs> continuation_history_{};
};

/// Hands out the places of a list's moves, best first. It sorts no further than it is asked.
class MoveQueue {
 public:
  void clear() { size_ = taken_ = 0; }

  /// `merit` must fit 19 bits and a sign.
  void add(int place, int merit) { keys_[size_++] = (merit * kPlaces) + (kPlaces - 1 - place); }

  bool empty() const { return taken_ == size_; }

  int take() {
    int best = taken_;
    int best_key = keys_[best];
    for (int i = taken_ + 1; i < size_; ++i) {
      best = keys_[i] > best_key ? i : best;
      best_key = std::max(best_key, keys_[i]);
    }
    keys_[best] = keys_[taken_];
    keys_[taken_] = best_key;
    return place(taken_++);
  }

  /// How many have been taken, and the place of one of them.
  int taken() const { return taken_; }
  int place(int turn) const { return kPlaces - 1 - (keys_[turn] & (kPlaces - 1)); }

 private:
  static constexpr int kPlaces = MoveList::kCapacity;

  int size_;
  int taken_;
  std::array<int, kPlaces> keys_;
};

}  // namespace tablier::alphabeta

#include "compat/names/ordering.hpp"
