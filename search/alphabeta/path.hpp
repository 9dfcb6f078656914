#pragma once

#include <algorithm>
#include <memory>
#include <optional>

#include "engine/game.hpp"
#include "search/alphabeta/ordering.hpp"
#include "search/alphabeta/score.hpp"

namespace tablier::alphabeta {

/// What the search keeps for one ply.
struct Frame {
  State state;
  Slot arrival;  ///< The move that led here.
  Slot killer;   ///< The last move to cause a cut-off at this ply.
  int line_size;
  std::array<Move, kMaxPly> line;
  MoveList moves;
  MoveQueue queue;

  /// Makes the line `move`, and then that of the next frame.
  void extend_line(Move move, const Frame& next) {
    line[0] = move;
    std::copy_n(next.line.begin(), next.line_size, line.begin() + 1);
    line_size = next.line_size + 1;
  }
};

/// The frames from the root down, and the keys of the positions before it.
class Path {
 public:
  Frame& operator[](int ply) const { return frames_[ply]; }

  void start(const State& root, const History& history) {
    const std::span<const std::uint64_t> recent = history.recent(root.reversible);
    root_ = std::max(static_cast<int>(recent.size()) - 1, 0);
    keys_.resize(root_ + kMaxPly + 1);
    std::ranges::copy(recent, keys_.begin());
    frames_[0].state = root;
    frames_[0].arrival = 0;
    frames_[1].killer = frames_[2].killer = 0;
  }

  /// Notes the state just reached at `ply`, and tells whether it is as good as drawn: it stands for
  /// the third time, or for the second since the root, so that whoever chose to could go on.
  bool repeats(int ply) {
    const State& state = frames_[ply].state;
    const int now = root_ + ply;
    keys_[now] = state.key;
    int times = 0;
    for (int then = now - 2; then >= std::max(now - state.reversible, 0); --then) {
      if (keys_[then] == state.key && (then >= root_ || ++times == 2)) return true;
    }
    return false;
  }

  Continuation sequel(int ply, Move move) const {
    return {.earlier = frames_[std::max(ply - 1, 0)].arrival,
            .last = frames_[ply].arrival,
            .move = slot_of(frames_[ply].state.actor(), move)};
  }

 private:
  std::unique_ptr<Frame[]> frames_ = std::make_unique_for_overwrite<Frame[]>(kMaxPly + 3);
  std::vector<std::uint64_t> keys_;
  int root_ = 0;
};

}  // namespace tablier::alphabeta
