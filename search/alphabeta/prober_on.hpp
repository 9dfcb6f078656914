#pragma once

#include "search/alphabeta/selectivity.hpp"
#include "search/alphabeta/walker.hpp"

namespace tablier::alphabeta {

/// Principal-variation search on a board like `AnyBoard`. `Pv` marks the calls on the main line,
/// whose windows are open; all others only ask whether a score is reached.
template <class Board>
class ProberOn final : public Walker<Board> {
  using Walker<Board>::board_;
  using Walker<Board>::judge_;
  using Walker<Board>::path_;
  using Walker<Board>::records_;
  using Walker<Board>::enter;
  using Walker<Board>::stopped;
  static constexpr int kNoMove = Table::kNoMove;

 public:
  explicit ProberOn(Prober::Parts parts)
      : Walker<Board>(parts.game, std::move(parts.evaluator)),
        table_(parts.table),
        selective_(parts.selective) {}

  static std::unique_ptr<Prober> make(Prober::Parts parts) {
    return std::make_unique<ProberOn>(std::move(parts));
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
    bool is_trial = false;  ///< Whether a deeper search of this same state asked for it.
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
    if (!task.is_trial) board_.moves(frame.state, frame.moves);
    if (frame.moves.size() == 1) {
      // A forced move costs no depth, and is not worth an entry.
      const std::optional<Score> ending = enter(ply, frame.moves[0]);
      const Score score = ending ? *ending : below<Pv>(ply, task.depth, task.window);
      if (Pv) frame.extend_line(frame.moves[0], path_[ply + 1]);
      return score;
    }

    Table::Entry entry = table_.find(key);
    const Score known = nearer(entry.score, -ply);
    if (!Pv && entry.reaches(task.depth) &&
        entry.settles(known, task.window.alpha, task.window.beta)) {
      return known;
    }
    if (!Pv && selective_ && !task.is_trial && !is_proven(task.window.beta)) {
      if (const std::optional<Score> score = cut_short(task, entry)) return *score;
      if (entry.move == kNoMove && task.depth >= kShallowestTrial) entry = table_.find(key);
    }
    const auto place = static_cast<int>(entry.move);
    Hint hint{.place = place < frame.moves.size() ? place : kNoMove};
    if (Pv && selective_ && hint.place != kNoMove && is_singular(task, entry)) hint.extension = 1;
    const Best best = search_moves<Pv>(task, hint);
    if (stopped()) return 0;
    table_.store(key, {.score = nearer(best.score, ply),
                       .move = static_cast<unsigned>(std::min(best.place, kNoMove)),
                       .depth = static_cast<unsigned>(task.depth),
                       .bounds = (best.score > task.window.alpha ? Table::kAtLeast : 0) |
                                 (best.score < task.window.beta ? Table::kAtMost : 0)});
    return best.score;
  }

  /// A score to return without a full search, if the seat seems far enough ahead.
  std::optional<Score> cut_short(const Task& task, const Table::Entry& entry) {
    const Frame& frame = path_[task.ply];
    if (task.depth <= kDeepestStanding && !board_.threatened(frame.state) &&
        this->has_quiet_move(frame)) {
      const Score score = judge_(frame.state) - standing_margin(task.depth);
      if (score >= task.window.beta) return score;
    }
    if (task.depth < kShallowestTrial) return std::nullopt;
    const Score bar = task.window.beta + trial_margin(task.depth);
    const int depth = trial_depth(task.depth);
    if (entry.reaches(depth) && (entry.bounds & Table::kAtMost) != 0 && entry.score < bar) {
      return std::nullopt;
    }
    const Score score = search<false>(
        {.ply = task.ply, .depth = depth, .window = {bar - 1, bar}, .is_trial = true});
    if (score < bar) return std::nullopt;
    return is_proven(score) ? score : score - trial_margin(task.depth);
  }

  /// Whether the table's move seems to be the only good one.
  bool is_singular(const Task& task, const Table::Entry& entry) {
    if (task.depth < kShallowestSingular || task.ply + task.depth >= kMaxDepth ||
        !entry.reaches(task.depth - 3) || (entry.bounds & Table::kAtLeast) == 0 ||
        is_proven(entry.score)) {
      return false;
    }
    const Score bar = entry.score - kSingularMargin;
    const Task trial{.ply = task.ply, .depth = task.depth / 2, .window = {bar - 1, bar}};
    const Hint without{.place = static_cast<int>(entry.move), .skipped = true};
    return search_moves<false>(trial, without).score < bar;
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
    if (turn == 0) return below<Pv>(ply, depth, task.window);
    const Window null{task.window.alpha, task.window.alpha + 1};
    int less = 0;
    if (selective_ && board_.gain(path_[ply].state, move) == 0) {
      // A skipped move is no proven loss, or the state might pass for one.
      if (!Pv && is_hopeless(task, turn)) return -kLargestLead;
      less = reductions_.plies({.depth = task.depth,
                                .turn = turn,
                                .merit = records_.merit(path_.sequel(ply, move)),
                                .on_main_line = Pv});
    }
    Score score = below<false>(ply, depth - less, null);
    if (less > 0 && score > null.alpha && !stopped()) score = below<false>(ply, depth, null);
    if (Pv && score > null.alpha && score < task.window.beta && !stopped()) {
      score = below<true>(ply, depth, task.window);
    }
    return score;
  }

  /// Whether the quiet move just entered comes too late, too near the horizon, to be worth a look.
  bool is_hopeless(const Task& task, int turn) const {
    const Frame& frame = path_[task.ply];
    return turn >= moves_worth_trying(task.depth, frame.moves.size()) &&
           std::abs(task.window.alpha) < kLargestLead && !board_.threatened(frame.state) &&
           !board_.tense(path_[task.ply + 1].state);
  }

  /// Rewards the best move, at the cost of those tried before it.
  void learn(const Task& task, int best, int hint) {
    Frame& frame = path_[task.ply];
    const int bonus = std::min(100 * task.depth, MoveRecords::kMost / 8);
    const auto sequel = [&](int place) { return path_.sequel(task.ply, frame.moves[place]); };
    frame.killer = sequel(best).move;
    records_.reward(sequel(best), bonus);
    if (best == hint) return;
    if (hint != kNoMove) records_.reward(sequel(hint), -bonus);
    for (int turn = 0; turn < frame.queue.taken() && frame.queue.place(turn) != best; ++turn) {
      records_.reward(sequel(frame.queue.place(turn)), -bonus);
    }
  }

  Table& table_;
  bool selective_;
  Reductions reductions_;
};

}  // namespace tablier::alphabeta
