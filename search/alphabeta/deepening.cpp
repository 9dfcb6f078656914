#include "search/alphabeta/deepening.hpp"

#include <algorithm>
#include <utility>

namespace tablier::alphabeta {

void Deepening::run(const Turn& turn, std::span<const Move> moves, const Plan& plan,
                    Budget& budget) {
  moves_.resize(moves.size());
  for (std::size_t i = 0; i < moves.size(); ++i) moves_[i].move = moves[i];
  lines_ = std::min(plan.lines, static_cast<int>(moves.size()));
  depth_ = 0;
  worker_->start(turn.view, *turn.history);
  for (int depth = 1; depth <= plan.depth; ++depth) {
    if (depth > 1 && plan.thread > 0 && (depth + plan.thread) % 2 == 0) continue;
    std::vector<RootMove> finished = lines_ > 1 ? moves_ : std::vector<RootMove>();
    for (int rank = 0; rank < lines_ && !worker_->stopped(); ++rank) settle(rank, depth);
    if (worker_->stopped()) {
      // One line gains from an unfinished depth, but several can be compared only at one depth.
      if (lines_ > 1) moves_ = std::move(finished);
      return;
    }
    if (lines_ > 1) {
      std::stable_sort(moves_.begin(), moves_.begin() + lines_,
                       [](const RootMove& a, const RootMove& b) { return a.score > b.score; });
    }
    depth_ = depth;
    if (plan.thread == 0 && turn.listener != nullptr) (*turn.listener)(analysis());
    worker_->watch(budget);
    const auto final = [depth](const RootMove& move) {
      return is_proven(move.score) && kWin - std::abs(move.score) <= depth;
    };
    if (std::all_of(moves_.begin(), moves_.begin() + lines_, final)) return;
  }
}

void Deepening::settle(int rank, int depth) {
  constexpr int kFirstAspiringDepth = 4;
  const Score guess = moves_[rank].score;
  Score reach = depth < kFirstAspiringDepth || is_proven(guess)
                    ? 2 * kInfinity
                    : (kUnit / 12) + (std::abs(guess) / 16);
  const auto bounded = [](Score score) { return std::clamp(score, -kInfinity, kInfinity); };
  Window window{bounded(guess - reach), bounded(guess + reach)};
  for (;;) {
    const Score score = pass(rank, window, depth);
    if (worker_->stopped() || (score > window.alpha && score < window.beta)) return;
    reach = std::min(2 * reach, 2 * kInfinity);
    if (score <= window.alpha) {
      window.alpha = bounded(score - reach);
    } else {
      window.beta = bounded(score + reach);
    }
  }
}

// A move that beats alpha goes to the front at once, so a pass that is cut short still counts.
Score Deepening::pass(int rank, Window window, int depth) {
  Score best = -kInfinity;
  const auto front = moves_.begin() + rank;
  for (auto move = front; move != moves_.end() && best < window.beta; ++move) {
    const Score score = worker_->probe(move->move, static_cast<int>(move - front), window, depth);
    if (worker_->stopped()) break;
    best = std::max(best, score);
    if (score <= window.alpha) continue;
    window.alpha = move->score = score;
    if (score < window.beta || move != front) worker_->line(move->line);
    std::rotate(front, move, move + 1);
  }
  return best;
}

Analysis Deepening::analysis() const {
  Analysis analysis{.candidates = {}, .nodes = nodes(), .depth = depth_};
  for (const RootMove& move : std::span(moves_).first(lines_)) {
    analysis.candidates.push_back(
        {.move = move.move, .value = value_of(move.score), .line = move.line});
  }
  return analysis;
}

}  // namespace tablier::alphabeta
