#pragma once

#include <optional>
#include <utility>

#include "search/alphabeta/evaluation_cache.hpp"
#include "search/alphabeta/path.hpp"
#include "search/alphabeta/search_worker.hpp"

namespace tablier::alphabeta {

/// The base of a search worker: making moves, ordering them, and quiescence search. Scores fail
/// soft, and change sign only when the turn passes.
template <class Board>
class Quiescence : public SearchWorker {
 public:
  Quiescence(const Game& game, std::unique_ptr<Evaluator> evaluator)
      : board_(game), judge_(std::move(evaluator)), game_(game) {}

  void forget() final {
    records_.clear();
    judge_.forget();
  }

  void start(const State& root, const History& history) final {
    path_.start(root, history);
    budget_ = &unlimited_;
    nodes_ = 0;
    stopped_ = false;
  }

  void watch(Budget& budget) final { budget_ = &budget; }

  void line(std::vector<Move>& out) const final {
    out.assign(path_[0].line.begin(), path_[0].line.begin() + path_[0].line_size);
  }

  bool stopped() const final { return stopped_; }
  std::int64_t nodes() const final { return nodes_; }

 protected:
  /// Plays `move` into the next frame. Gives its score if the search ends there.
  [[gnu::always_inline]] std::optional<Score> enter(int ply, Move move) {
    const State& state = path_[ply].state;
    Frame& next = path_[ply + 1];
    board_.play(state, move, next.state);
    judge_.prefetch(next.state);
    next.arrival = slot_of(state.actor(), move);
    next.line_size = 0;
    if (budget_->spent(++nodes_)) [[unlikely]] {
      stopped_ = true;
      return 0;
    }
    if (next.state.over()) [[unlikely]] {
      const float payoff = game_.payoff(next.state)[state.actor()];
      return payoff == 0.5F ? 0 : nearer(payoff > 0.5F ? kWin : -kWin, -(ply + 1));
    }
    if (path_.repeats(ply + 1)) return 0;
    if (board_.gain(state, move) > 0 && judge_.knows(next.state)) [[unlikely]] {
      // Of two ways into a won table, the shorter is better.
      const Score score = moves_again(ply) ? judge_(next.state) : -judge_(next.state);
      return std::abs(score) > kUnit ? score - (score > 0 ? ply : -ply) : score;
    }
    return std::nullopt;
  }

  bool moves_again(int ply) const {
    return path_[ply + 1].state.actor() == path_[ply].state.actor();
  }

  /// Whether the seat may decline to capture, given the frame's moves.
  bool has_quiet_move(const Frame& frame) const {
    return std::ranges::any_of(frame.moves,
                               [&](Move move) { return board_.gain(frame.state, move) == 0; });
  }

  /// Queues the frame's moves that gain at least so much: captures first, then by history.
  void queue_moves(int ply, int least_gain, int except = TranspositionTable::kNoMove) {
    constexpr int kPerGain = 6 * HistoryTables::kMost;
    constexpr int kMostGain = 6;
    Frame& frame = path_[ply];
    frame.queue.clear();
    for (int i = 0; i < frame.moves.size(); ++i) {
      const int gain = board_.gain(frame.state, frame.moves[i]);
      if (gain < least_gain || (i == except && except != TranspositionTable::kNoMove)) continue;
      const Continuation continuation = path_.sequel(ply, frame.moves[i]);
      frame.queue.add(i, (std::min(gain, kMostGain) * kPerGain) + records_.merit(continuation) +
                             (continuation.move == frame.killer ? HistoryTables::kMost : 0));
    }
  }

  /// Quiescence search, `beyond` plies past the horizon. The seat may stand pat unless a capture is
  /// compulsory, or it is at the horizon itself and has a threat to answer.
  template <bool Pv>
  Score quiesce(int ply, int beyond, Window window) {
    constexpr int kDeepestQuiescence = 4;
    Frame& frame = path_[ply];
    const bool may_gain = board_.may_gain(frame.state);
    if (ply >= kMaxPly - 1 || !(may_gain || (beyond == 0 && board_.threatened(frame.state)))) {
      return judge_(frame.state);
    }
    board_.moves(frame.state, frame.moves);
    Score best = -kInfinity;
    if (may_gain && has_quiet_move(frame)) {
      best = judge_(frame.state);
      if (best >= window.beta || beyond >= kDeepestQuiescence) return best;
    }
    if (frame.moves.size() == 1 && best == -kInfinity) {
      // Most captures leave no choice, and so nothing to order.
      frame.queue.clear();
      frame.queue.add(0, 0);
    } else {
      queue_moves(ply, may_gain ? 1 : 0);
    }
    while (!frame.queue.empty() && best < window.beta && !stopped_) {
      window.alpha = std::max(window.alpha, best);
      const Move move = frame.moves[frame.queue.take()];
      std::optional<Score> score = enter(ply, move);
      if (!score) {
        score = moves_again(ply) ? quiesce<Pv>(ply + 1, beyond + 1, window)
                                 : -quiesce<Pv>(ply + 1, beyond + 1, window.flipped());
      }
      if (Pv && *score > window.alpha) frame.extend_line(move, path_[ply + 1]);
      best = std::max(best, *score);
    }
    return best;
  }

  Board board_;
  EvaluationCache judge_;
  Path path_;
  HistoryTables records_;

 private:
  const Game& game_;
  Budget unlimited_{{}, nullptr};
  Budget* budget_ = &unlimited_;
  std::int64_t nodes_ = 0;
  bool stopped_ = false;
};

}  // namespace tablier::alphabeta

#include "compat/names/quiescence.hpp"
