// Iterative deepening with a transposition table, the history heuristic, late-move reductions and
// quiescence. Nothing depends on the order in which a game lists its moves.

#include <algorithm>
#include <bit>
#include <utility>

#include "agents/reference/frozen_search.hpp"

namespace tablier::reference {
namespace {

class FrozenAlphaBeta final : public FrozenSearch {
 public:
  FrozenAlphaBeta(const Game& game, FrozenNetwork network, const Rung& rung)
      : game_(game),
        network_(std::move(network)),
        effort_(rung.effort),
        noise_(rung.noise),
        table_(std::bit_ceil(static_cast<unsigned>(effort_ / 2) + 1)) {}

  Move choose(const Turn& turn, const MoveList& moves, Rng& rng) override {
    if (noise_ > 0) salt_ = rng.next();
    path_.rewind(0);
    for (const std::uint64_t key : turn.history->recent(turn.view.reversible)) path_.push_key(key);
    std::ranges::fill(table_, Entry{});
    history_ = {};
    nodes_ = 0;
    std::vector<Move> order(moves.begin(), moves.end());
    for (int depth = 1; depth <= kMaxDepth; ++depth) {
      limit_ = depth == 1 ? INT32_MAX : effort_;
      int alpha = -kInfinite;
      for (auto move = order.begin(); move != order.end(); ++move) {
        const auto rank = static_cast<int>(move - order.begin());
        const int score = try_move(turn.view, *move, rank, {depth, 0, alpha, kInfinite});
        if (spent()) return order.front();
        if (score <= alpha) continue;
        alpha = score;
        std::rotate(order.begin(), move, move + 1);
      }
      if (nodes_ >= effort_ || std::abs(alpha) >= kWon - kMaxPly) break;
    }
    return order.front();
  }

 private:
  /// Scores are log-odds in 256ths, for the seat that acts.
  static constexpr int kWon = 30'000;
  static constexpr int kInfinite = kWon + 1;
  static constexpr int kMaxDepth = 40;
  static constexpr int kMaxPly = 64;
  static constexpr int kQuiescencePlies = 8;

  struct Window {
    int depth;
    int ply;
    int alpha;
    int beta;
  };

  /// The score at `depth` lies from `lower` to `upper`.
  struct Entry {
    std::uint64_t key = 0;
    Move move{};
    int depth = 0;
    int lower = -kInfinite;
    int upper = kInfinite;
  };

  bool spent() const { return nodes_ > limit_; }
  int& history_of(const State& state, Move move) {
    return history_[state.actor()][scramble(move.bits) % history_[0].size()];
  }

  /// Within one search a position always has the same error, and small ones are the commonest.
  int evaluate(const State& state) {
    Rng rng(salt_ ^ state.key);
    const int most = (noise_ * 256 / 100) + 1;
    const int gain = rng.below(most);
    const int error = gain - rng.below(most);
    return std::clamp((network_.lead(state) / (kLogitOne / 256)) + error, -kWon / 2, kWon / 2);
  }

  /// A move's score. All but the first are tried in a null window, and late quiet ones less deep.
  int try_move(const State& state, Move move, int rank, const Window& window) {
    ++nodes_;
    const Seat seat = state.actor();
    State next = game_.after(state, move);
    path_.push(next);
    const auto look = [&](int depth, int beta) {
      if (next.actor() == seat) return search(next, {depth, window.ply + 1, window.alpha, beta});
      return -search(next, {depth, window.ply + 1, -beta, -window.alpha});
    };
    int score = 0;
    if (next.over()) {
      const Result result = game_.result(next);
      score = (result.place[1 - seat] - result.place[seat]) * (kWon - window.ply);
    } else if (next.reversible < 2 || path_.earlier(next.reversible) == 0) {
      const int depth = window.depth - 1;
      const bool scout = rank > 0 && depth > 0;
      if (scout) {
        const bool late = rank >= 3 && depth >= 2 && game_.gain(state, move) == 0;
        score = look(late ? depth - (rank >= 8 && depth >= 3 ? 2 : 1) : depth, window.alpha + 1);
        if (late && score > window.alpha) score = look(depth, window.alpha + 1);
      }
      if (!scout || (score > window.alpha && score < window.beta)) score = look(depth, window.beta);
    }
    path_.pop();
    return score;
  }

  int search(const State& state, Window window) {
    if (effort_ == 0 || window.ply >= kMaxPly || window.depth <= -kQuiescencePlies) {
      return evaluate(state);
    }
    Entry& slot = table_[state.key % table_.size()];
    const Entry known = slot.key == state.key ? slot : Entry{};
    if (known.depth >= window.depth) {
      if (known.lower >= window.beta) return known.lower;
      if (known.upper <= window.alpha) return known.upper;
    }

    std::vector<std::pair<int, Move>>& ranked = ranked_[window.ply];
    const bool may_stand_pat = rank_moves(state, known.move, window.depth <= 0, ranked);
    int best = may_stand_pat ? evaluate(state) : -kInfinite;
    const int depth = window.depth;
    const int alpha = window.alpha;
    if (depth > 0 && ranked.size() == 1) ++window.depth;

    Move best_move = known.move;
    for (auto next = ranked.begin(); next != ranked.end() && best < window.beta; ++next) {
      std::iter_swap(next, std::max_element(next, ranked.end()));
      window.alpha = std::max(window.alpha, best);
      const Move move = next->second;
      const int score = try_move(state, move, static_cast<int>(next - ranked.begin()), window);
      if (spent()) return 0;
      if (score > window.alpha) best_move = move;
      if (depth > 0) history_of(state, move) += score >= window.beta ? 4 * depth * depth : -depth;
      best = std::max(best, score);
    }
    if (depth > 0) {
      slot = {.key = state.key,
              .move = best_move,
              .depth = depth,
              .lower = best > alpha ? best : -kInfinite,
              .upper = best < window.beta ? best : kInfinite};
    }
    return best;
  }

  /// Lists the moves to search, each after its priority, and says whether it left any out.
  bool rank_moves(const State& state, Move first, bool captures_only,
                  std::vector<std::pair<int, Move>>& ranked) {
    game_.moves(state, moves_);
    ranked.clear();
    for (const Move move : moves_) {
      const int gain = std::min(game_.gain(state, move), 60);
      if (captures_only && gain == 0) continue;
      ranked.emplace_back(move == first ? INT32_MAX : (gain << 24) + history_of(state, move), move);
    }
    return std::ssize(ranked) < moves_.size();
  }

  const Game& game_;
  FrozenNetwork network_;
  int effort_;
  int noise_;
  std::uint64_t salt_ = 0;
  int nodes_ = 0;
  int limit_ = 0;
  History path_;
  MoveList moves_;
  std::vector<Entry> table_;
  std::array<std::array<int, 2048>, 2> history_{};
  std::array<std::vector<std::pair<int, Move>>, kMaxPly> ranked_;
};

}  // namespace

std::unique_ptr<FrozenSearch> frozen_alphabeta(const Game& game, FrozenNetwork network,
                                               const Rung& rung) {
  return std::make_unique<FrozenAlphaBeta>(game, std::move(network), rung);
}

}  // namespace tablier::reference
