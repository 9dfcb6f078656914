#pragma once

#include "search/alphabeta/quiescence.hpp"
#include "search/alphabeta/selectivity.hpp"

namespace tablier::alphabeta {

/// Principal-variation search on a board like `AnyBoard`. `Pv` marks the calls on the principal
/// variation, whose windows are open; all others only ask whether a score is reached.
template <class Board>
class SearchWorkerOn final : public Quiescence<Board> {
  using Quiescence<Board>::board_;
  using Quiescence<Board>::judge_;
  using Quiescence<Board>::path_;
  using Quiescence<Board>::records_;
  using Quiescence<Board>::enter;
  using Quiescence<Board>::stopped;
  static constexpr int kNoMove = TranspositionTable::kNoMove;

 public:
  explicit SearchWorkerOn(SearchWorker::Parts parts)
      : Quiescence<Board>(parts.game, std::move(parts.evaluator)),
        table_(parts.table),
        selective_(parts.selective),
        scales_(parts.selectivity),
        reductions_(scales_) {}

  static std::unique_ptr<SearchWorker> make(SearchWorker::Parts parts) {
    return std::make_unique<SearchWorkerOn>(std::move(parts));
  }

  Score probe(Move move, int turn, Window window, int depth) override {
    const Score score = try_move<true>({.ply = 0, .depth = depth, .window = window}, move, turn);
    path_[0].extend_line(move, path_[1]);
    return score;
  }

 private:
  /// A search to be made of the state at `ply`.
  struct Task {
    int ply;
    int depth;
    Window window;
    bool is_probcut = false;  ///< Whether a deeper search of this same state asked for it.
  };

  /// What becomes of the move that the table names.
  struct Hint {
    int place = kNoMove;
    int extension = 0;
    bool skipped = false;
  };

  struct Best {
    Score score = -kInfinity;
    int place = kNoMove;  ///< Of the move, if any beat alpha.
  };

  /// The score of the state just entered, to the seat that acts at `ply`.
  template <bool Pv>
  Score below(int ply, int depth, Window window) {
    const bool again = this->moves_again(ply);
    const Window next = again ? window : window.flipped();
    const Score score = depth > 0 ? search<Pv>({.ply = ply + 1, .depth = depth, .window = next})
                                  : this->template quiesce<Pv>(ply + 1, 0, next);
    return again ? score : -score;
  }

  template <bool Pv>
  Score search(Task task) {
    const int ply = task.ply;
    Frame& frame = path_[ply];
    frame.line_size = 0;
    if (ply >= kMaxPly - 1) return judge_(frame.state);
    if (task.window.alpha >= kWin - ply - 1) return kWin - ply - 1;
    const std::uint64_t key = board_.table_key(frame.state);
    table_.prefetch(key);
    path_[ply + 2].killer = 0;
    if (!task.is_probcut) board_.moves(frame.state, frame.moves);
    if (frame.moves.size() == 1) {
      // A forced move costs no depth, and is not worth an entry.
      const std::optional<Score> ending = enter(ply, frame.moves[0]);
      const Score score = ending ? *ending : below<Pv>(ply, task.depth, task.window);
      if (Pv) frame.extend_line(frame.moves[0], path_[ply + 1]);
      return score;
    }

    TranspositionTable::Entry entry = table_.find(key);
    const Score known = nearer(entry.score, -ply);
    if (!Pv && entry.reaches(task.depth) &&
        entry.settles(known, task.window.alpha, task.window.beta)) {
      return known;
    }
    if (!Pv && selective_ && !task.is_probcut && !is_proven(task.window.beta)) {
      if (const std::optional<Score> score = cut_short(task, entry)) return *score;
      if (entry.move == kNoMove && task.depth >= kProbCutDepth) entry = table_.find(key);
    }
    const auto place = static_cast<int>(entry.move);
    Hint hint{.place = place < frame.moves.size() ? place : kNoMove};
    if (Pv && selective_ && hint.place != kNoMove && is_singular(task, entry)) hint.extension = 1;
    const Best best = search_moves<Pv>(task, hint);
    if (stopped()) return 0;
    table_.store(key,
                 {.score = nearer(best.score, ply),
                  .move = static_cast<unsigned>(std::min(best.place, kNoMove)),
                  .depth = static_cast<unsigned>(task.depth),
                  .bounds = (best.score > task.window.alpha ? TranspositionTable::kAtLeast : 0) |
                            (best.score < task.window.beta ? TranspositionTable::kAtMost : 0)});
    return best.score;
  }

  /// Reverse futility pruning and ProbCut: a score to return without a full search, if the seat
  /// seems far enough ahead.
  std::optional<Score> cut_short(const Task& task, const TranspositionTable::Entry& entry) {
    const Frame& frame = path_[task.ply];
    if (task.depth <= kReverseFutilityDepth && !board_.threatened(frame.state) &&
        this->has_quiet_move(frame)) {
      const Score score =
          judge_(frame.state) - (reverse_futility_margin(task.depth) * scales_.futility / 100);
      if (score >= task.window.beta) return score;
    }
    if (task.depth < kProbCutDepth) return std::nullopt;
    const Score margin = probcut_margin(task.depth) * scales_.probcut / 100;
    const Score bar = task.window.beta + margin;
    const int depth = probcut_depth(task.depth);
    if (entry.reaches(depth) && (entry.bounds & TranspositionTable::kAtMost) != 0 &&
        entry.score < bar) {
      return std::nullopt;
    }
    const Score score = search<false>(
        {.ply = task.ply, .depth = depth, .window = {bar - 1, bar}, .is_probcut = true});
    if (score < bar) return std::nullopt;
    return is_proven(score) ? score : score - margin;
  }

  /// Whether the table's move seems to be the only good one.
  bool is_singular(const Task& task, const TranspositionTable::Entry& entry) {
    if (task.depth < kShallowestSingular || task.ply + task.depth >= kMaxDepth ||
        !entry.reaches(task.depth - 3) || (entry.bounds & TranspositionTable::kAtLeast) == 0 ||
        is_proven(entry.score)) {
      return false;
    }
    const Score bar = entry.score - (kSingularMargin * scales_.singular / 100);
    const Task test{.ply = task.ply, .depth = task.depth / 2, .window = {bar - 1, bar}};
    const Hint without{.place = static_cast<int>(entry.move), .skipped = true};
    return search_moves<false>(test, without).score < bar;
  }

  /// The hint goes first, and the others are not even ranked if it is enough.
  template <bool Pv>
  Best search_moves(Task task, Hint hint) {
    Frame& frame = path_[task.ply];
    Best best;
    int turn = 0;
    const auto cuts_off = [&](int place) {
      const Score score = try_move<Pv>(task, frame.moves[place], turn++);
      best.score = std::max(best.score, score);
      if (score <= task.window.alpha) return stopped();
      best.place = place;
      task.window.alpha = score;
      if (Pv) frame.extend_line(frame.moves[place], path_[task.ply + 1]);
      return score >= task.window.beta || stopped();
    };
    task.depth += hint.extension;
    const bool enough = hint.place != kNoMove && !hint.skipped && cuts_off(hint.place);
    task.depth -= hint.extension;
    frame.queue.clear();
    if (!enough) this->queue_moves(task.ply, 0, hint.place);
    while (!frame.queue.empty() && !cuts_off(frame.queue.take())) {
    }
    if (best.place != kNoMove && !hint.skipped) learn(task, best.place, hint.place);
    return best;
  }

  /// Searches a move as little as will show that it does not beat alpha, and in full if it does.
  template <bool Pv>
  Score try_move(const Task& task, Move move, int turn) {
    const int ply = task.ply;
    if (const std::optional<Score> ending = enter(ply, move)) return *ending;
    const int depth = task.depth - 1;
    if (depth > 0) table_.prefetch(board_.table_key(path_[ply + 1].state));
    if (turn == 0) return below<Pv>(ply, depth, task.window);
    const Window null{task.window.alpha, task.window.alpha + 1};
    int less = 0;
    if (selective_ && board_.gain(path_[ply].state, move) == 0) {
      // A skipped move is no proven loss, or the state might pass for one.
      if (!Pv && prunes_late_move(task, turn)) return -kLargestLead;
      less = reduction<Pv>(task, move, turn);
    }
    Score score = below<false>(ply, depth - less, null);
    if (less > 0 && score > null.alpha && !stopped()) score = below<false>(ply, depth, null);
    if (Pv && score > null.alpha && score < task.window.beta && !stopped()) {
      score = below<true>(ply, depth, task.window);
    }
    return score;
  }

  /// Of the quiet move just entered.
  template <bool Pv>
  int reduction(const Task& task, Move move, int turn) {
    if (!Reductions::reach(task.depth, turn, Pv)) return 0;
    const State& next = path_[task.ply + 1].state;
    const bool offers = board_.may_gain(next);
    const bool judged =
        scales_.shortfall > 0 && !offers && !board_.tense(next) && !this->moves_again(task.ply);
    return reductions_.plies({.depth = task.depth,
                              .turn = turn,
                              .merit = records_.merit(path_.sequel(task.ply, move)),
                              .on_main_line = Pv,
                              .offers = offers,
                              .threatened = board_.threatened(path_[task.ply].state),
                              .shortfall = judged ? task.window.alpha + judge_(next) : 0});
  }

  /// Late-move pruning: whether the quiet move just entered comes too late in the order, and too
  /// near the horizon, to be searched.
  bool prunes_late_move(const Task& task, int turn) const {
    const Frame& frame = path_[task.ply];
    return turn >= moves_worth_trying(task.depth, frame.moves.size()) &&
           std::abs(task.window.alpha) < kLargestLead && !board_.threatened(frame.state) &&
           !board_.tense(path_[task.ply + 1].state);
  }

  /// Updates the killer and the history: a bonus for the best move, and a penalty for those tried
  /// before it.
  void learn(const Task& task, int best, int hint) {
    Frame& frame = path_[task.ply];
    const int bonus = std::min(100 * task.depth, HistoryTables::kMost / 8);
    const auto continuation = [&](int place) { return path_.sequel(task.ply, frame.moves[place]); };
    frame.killer = continuation(best).move;
    records_.reward(continuation(best), bonus);
    if (best == hint) return;
    if (hint != kNoMove) records_.reward(continuation(hint), -bonus);
    for (int turn = 0; turn < frame.queue.taken() && frame.queue.place(turn) != best; ++turn) {
      records_.reward(continuation(frame.queue.place(turn)), -bonus);
    }
  }

  TranspositionTable& table_;
  bool selective_;
  Selectivity scales_;
  Reductions reductions_;
};

}  // namespace tablier::alphabeta

#include "compat/names/search_worker_on.hpp"
