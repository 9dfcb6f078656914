// Retrograde analysis of endgames: from the lost positions backwards, a ply at a time.

#include <algorithm>
#include <atomic>

#include "engine/support/error.hpp"
#include "engine/support/progress.hpp"
#include "search/exact/distances.hpp"
#include "search/exact/methods.hpp"

namespace tablier::exact {
namespace {

using Number = EndgameIndex::Number;

class Retrograde {
 public:
  Retrograde(const EndgameIndex& index, Number size, int threads)
      : index_(index), threads_(threads), plies_(size, kDrawn), open_(size) {}

  /// Solves the next stage.
  void solve(const EndgameIndex::Stage& stage) {
    begin_ = end_;
    end_ = stage.end;
    deepest_ = 0;
    const std::string label = fmt::format("{} pieces", stage.pieces);
    {
      Progress progress(label, "positions listed", end_ - begin_);
      for_parts([&](Number first, Number last, int thread) {
        survey(first, last);
        if (thread == 0) progress.update(last - begin_);
      });
    }
    Progress progress(label, "positions decided", 0);
    std::atomic<std::uint64_t> decided = 0;
    for (int ply = 0; ply <= deepest_; ++ply) {
      for_parts([&](Number first, Number last, int thread) {
        decided += spread(first, last, ply);
        if (thread == 0) progress.update(static_cast<double>(decided), fmt::format("ply {}", ply));
      });
    }
    for (Number number = begin_; number < end_; ++number) {
      if (plies_[number] % 2 == 0 && open_[number] > 0) plies_[number] = kDrawn;
    }
  }

  Tablebase table() const {
    std::vector<Bits> decided((plies_.size() + 63) / 64);
    std::vector<std::uint8_t> plies;
    plies.reserve(plies_.size());
    for (std::size_t number = 0; number < plies_.size(); ++number) {
      if (plies_[number] == kDrawn) continue;
      decided[number / 64] |= bit(number % 64);
      plies.push_back(plies_[number]);
    }
    return distances_table(positions_, std::move(decided), std::move(plies));
  }

 private:
  static constexpr std::uint8_t kDrawn = kMostPlies + 1;
  static constexpr Number kPart = 1 << 16;
  static constexpr auto kRelaxed = std::memory_order_relaxed;

  void for_parts(const std::function<void(Number, Number, int)>& work) const {
    share_out((end_ - begin_ + kPart - 1) / kPart, threads_, [&](std::size_t part, int thread) {
      const auto first = static_cast<Number>(begin_ + (part * kPart));
      work(first, std::min(first + kPart, end_), thread);
    });
  }

  void reach(int ply) {
    if (ply > kMostPlies) fail("a win is longer than the {} plies that a table counts", kMostPlies);
    for (int seen = deepest_; seen < ply && !deepest_.compare_exchange_weak(seen, ply);) {
    }
  }

  /// Takes what the earlier stages say of each position, and counts its other moves.
  void survey(Number first, Number last) {
    EndgameIndex::Numbers successors;
    std::uint64_t positions = 0;
    for (Number number = first; number < last; ++number) {
      successors.clear();
      if (!index_.successors(number, successors)) continue;
      positions += successors.empty() ? 0 : 1;
      int open = 0;
      int win = kDrawn + 1;
      int loss = 0;
      bool draws = false;
      for (const Number next : successors) {
        if (next >= begin_ && next != EndgameIndex::kFinished) {
          ++open;
          continue;
        }
        const int plies = next == EndgameIndex::kFinished ? 0 : plies_[next];
        draws = draws || plies == kDrawn;
        if (plies % 2 == 0) win = std::min(win, plies + 1);
        if (plies % 2 == 1) loss = std::max(loss, plies + 1);
      }
      const int plies = win <= kDrawn ? win : draws ? 0 : loss;
      reach(plies);
      if (open >= 255) fail("a position has more moves than the solver counts");
      plies_[number] = plies;
      open_[number] = open + (draws ? 1 : 0);
    }
    positions_ += positions;
  }

  /// Tells the predecessors of the positions that end in `ply` plies. Returns how many those are.
  /// Threads may meet at a predecessor, but all write the same number of plies there.
  int spread(Number first, Number last, int ply) {
    EndgameIndex::Numbers predecessors;
    int decided = 0;
    for (Number number = first; number < last; ++number) {
      if (std::atomic_ref(plies_[number]).load(kRelaxed) != ply) continue;
      if (ply % 2 == 0 && open_[number] > 0) continue;
      ++decided;
      predecessors.clear();
      index_.predecessors(number, predecessors);
      for (const Number before : predecessors) {
        const std::atomic_ref plies(plies_[before]);
        const int known = plies.load(kRelaxed);
        if (ply % 2 == 0) {
          if (known % 2 == 0 || known > ply + 1) plies.store(ply + 1, kRelaxed);
        } else if (known % 2 == 0) {
          std::atomic_ref(open_[before]).fetch_sub(1, kRelaxed);
          if (known <= ply) plies.store(ply + 1, kRelaxed);
        }
      }
    }
    if (decided > 0) reach(ply + 1);
    return decided;
  }

  const EndgameIndex& index_;
  int threads_;
  /// Odd: the quickest win found so far. Even: the slowest loss so far, which stands only once no
  /// move is `open_`, that is, not known to lose.
  std::vector<std::uint8_t> plies_;
  std::vector<std::uint8_t> open_;
  Number begin_ = 0;
  Number end_ = 0;
  std::atomic<int> deepest_ = 0;
  std::atomic<std::uint64_t> positions_ = 0;
};

/// The first stages of an index.
class Endgames final : public Distances {
 public:
  Endgames(const Game& game, const std::shared_ptr<const EndgameIndex>& index, Tablebase table,
           Number size)
      : Distances(game, index, std::move(table), size), index_(*index), size_(size) {}

  State opening(Rng& rng) const override {
    for (;;) {
      const std::optional<State> state = index_.state(rng.next() % size_);
      if (state && !state->over()) return *state;
    }
  }

  std::optional<Verdict> headline() const override { return std::nullopt; }

 private:
  std::optional<std::uint64_t> place(const State& state) const override {
    const std::optional<Number> number = index_.find(state);
    if (!number || *number >= size_) return std::nullopt;
    return *number;
  }

  const EndgameIndex& index_;
  Number size_;
};

}  // namespace

Tablebase retrograde(const EndgameIndex& index, const SolveOptions& options) {
  std::vector<EndgameIndex::Stage> stages = index.stages();
  while (stages.size() > 1 && options.pieces && stages.back().pieces > *options.pieces) {
    stages.pop_back();
  }
  Retrograde analysis(index, stages.back().end, options.threads);
  for (const EndgameIndex::Stage& stage : stages) analysis.solve(stage);
  return analysis.table();
}

std::shared_ptr<const Solution> open_endgames(const Game& game,
                                              const std::shared_ptr<const EndgameIndex>& index,
                                              Tablebase table) {
  Number size = index->stages().front().end;
  for (const EndgameIndex::Stage& stage : index->stages()) {
    if ((stage.end + 63) / 64 == table.section<Bits>(0).size()) size = stage.end;
  }
  return std::make_shared<Endgames>(game, index, std::move(table), size);
}

}  // namespace tablier::exact
