// Retrograde analysis on two matrices of bits, won and lost, whose rows are the mover's side and
// whose columns are the enemy's. A move leads to the same row of the other matrix's transpose
// whatever the enemy's side is, so a sweep is transposes and operations on whole rows.

#include <algorithm>
#include <atomic>

#include "engine/support/error.hpp"
#include "engine/support/progress.hpp"
#include "search/exact/bit_strips.hpp"
#include "search/exact/distances.hpp"
#include "search/exact/methods.hpp"

namespace tablier::exact {
namespace {

/// Where the rows of each level lie in a matrix.
class PairLayout {
 public:
  explicit PairLayout(const PairIndex& index) {
    for (int level = 0; level < index.levels(); ++level) {
      const int columns = index.sides(index.levels() - 1 - level);
      blocks_.push_back({.start = words_, .width = (columns + std::size_t{63}) / 64});
      words_ += index.sides(level) * width(level);
      positions_ += static_cast<std::uint64_t>(index.sides(level)) * columns;
    }
  }

  std::size_t words() const { return words_; }
  std::uint64_t positions() const { return positions_; }
  std::size_t width(int level) const { return blocks_[level].width; }
  std::size_t row(int level, int side) const {
    return blocks_[level].start + (side * width(level));
  }

 private:
  struct Block {
    std::size_t start;
    std::size_t width;
  };
  std::vector<Block> blocks_;
  std::size_t words_ = 0;
  std::uint64_t positions_ = 0;
};

/// The places that one job decided at one ply, as the gaps between them, seven bits to a byte.
struct Decided {
  int plies = 0;
  std::uint64_t last = 0;
  std::vector<std::uint8_t> gaps{};

  void add(std::uint64_t place) {
    std::uint64_t gap = place - std::exchange(last, place);
    for (; gap >= 128; gap /= 128) gaps.push_back(128 + (gap % 128));
    gaps.push_back(gap);
  }

  void record(const BitRanks& ranks, std::vector<std::uint8_t>& out) const {
    std::uint64_t place = 0;
    int shift = 0;
    for (const std::uint64_t byte : gaps) {
      place += (byte % 128) << shift;
      shift = byte < 128 ? 0 : shift + 7;
      if (byte < 128) out[ranks.rank(place)] = plies;
    }
  }
};

class PairSweeps {
 public:
  PairSweeps(const PairIndex& index, int threads)
      : layout_(index), top_(index.levels() - 1), levels_(index.levels()), scratch_(threads) {
    for (int level = 0; level <= top_; ++level) {
      Level& here = levels_[level];
      for (int side = 0; side < index.sides(level); ++side) {
        here.changes.push_back(index.changes(level, side));
        if (level < top_) here.receipts.push_back(index.receipts(level, side));
      }
      // Only a side of level 0 wins at once, and its enemy is at the top.
      here.touched[0].assign(index.sides(level), level == top_ ? 1 : 0);
      for (int first = 0; first < index.sides(top_ - level); first += kStripBits) {
        jobs_.push_back({level, first, std::min(kStripBits, index.sides(top_ - level) - first)});
      }
    }
    for (std::vector<Bits>& matrix : matrices_) matrix.resize(layout_.words());
  }

  Tablebase solve() {
    Progress progress("solving", "plies", 0);
    for (int ply = 1; sweep(ply); ++ply) progress.update(ply);
    std::vector<Bits> decided = std::move(matrices_[0]);
    for (std::size_t word = 0; word < decided.size(); ++word) decided[word] |= matrices_[1][word];
    matrices_[1] = std::vector<Bits>();
    const BitRanks ranks(decided);
    std::vector<std::uint8_t> plies(ranks.total());
    share_out(log_.size(), threads(), [&](std::size_t i, int) { log_[i].record(ranks, plies); });
    return distances_table(layout_.positions(), std::move(decided), std::move(plies));
  }

 private:
  struct Level {
    std::vector<FixedList<PairIndex::Change, 8>> changes;
    std::vector<FixedList<int, 8>> receipts;
    /// For each matrix, the rows that its last sweep changed.
    std::array<std::vector<std::uint8_t>, 2> touched;
  };

  /// All the sides of one level against some of their enemies.
  struct Job {
    int level;
    int first;
    int enemies;
  };

  struct Scratch {
    std::vector<Bits> rows;
    std::vector<Strip> kept;   ///< By the mover's side after a move that gives nothing.
    std::vector<Strip> given;  ///< And after one that gives.
  };

  int threads() const { return static_cast<int>(scratch_.size()); }

  /// Finds the positions that end in `ply` plies, and says whether there are any.
  bool sweep(int ply) {
    if (ply > kMostPlies) fail("a win is longer than the {} plies that a table counts", kMostPlies);
    for (Level& level : levels_) level.touched[ply % 2].assign(level.changes.size(), 0);
    std::vector<Decided> found(jobs_.size(), {.plies = ply});
    share_out(jobs_.size(), threads(), [&](std::size_t job, int thread) {
      if (!is_stale(jobs_[job], 1 - (ply % 2))) return;
      if (ply % 2 == 1) update<true>(jobs_[job], scratch_[thread], found[job]);
      if (ply % 2 == 0) update<false>(jobs_[job], scratch_[thread], found[job]);
      found[job].gaps.shrink_to_fit();
    });
    const std::size_t before = log_.size();
    for (Decided& decided : found) {
      if (!decided.gaps.empty()) log_.push_back(std::move(decided));
    }
    return log_.size() > before;
  }

  /// Whether the last sweep changed a row that the job reads.
  bool is_stale(const Job& job, int source) const {
    const int other = top_ - job.level;
    for (int enemy = job.first; enemy < job.first + job.enemies; ++enemy) {
      if (levels_[other].touched[source][enemy] != 0) return true;
      if (job.level == 0) continue;
      for (const int grown : levels_[other].receipts[enemy]) {
        if (levels_[other + 1].touched[source][grown] != 0) return true;
      }
    }
    return false;
  }

  /// A win needs some move to a lost position, and a loss needs every move to lead to a won one.
  template <bool Wins>
  static void combine(auto& sum, const auto& more) {
    sum = Wins ? sum | more : sum & more;
  }

  template <bool Wins>
  void gather(const Job& job, Scratch& scratch) const {
    const std::vector<Bits>& source = matrices_[Wins ? 0 : 1];
    const int other = top_ - job.level;
    const auto turn = [&](const Bits* rows, std::size_t width, std::vector<Strip>& columns) {
      columns.resize(std::max(columns.size(), 64 * width));
      transpose(rows, job.enemies, width, columns);
    };
    turn(&source[layout_.row(other, job.first)], layout_.width(other), scratch.kept);
    const std::size_t width = job.level == 0 ? 1 : layout_.width(other + 1);
    // A gift from level 0 ends the game: as if it led to a lost position.
    scratch.rows.assign(job.enemies * width, Wins == (job.level == 0) ? ~Bits{0} : 0);
    for (int i = 0; i < job.enemies && job.level > 0; ++i) {
      Bits* sum = &scratch.rows[i * width];
      for (const int grown : levels_[other].receipts[job.first + i]) {
        const Bits* row = &source[layout_.row(other + 1, grown)];
        for (std::size_t word = 0; word < width; ++word) combine<Wins>(sum[word], row[word]);
      }
    }
    turn(scratch.rows.data(), width, scratch.given);
  }

  template <bool Wins>
  void update(const Job& job, Scratch& scratch, Decided& decided) {
    gather<Wins>(job, scratch);
    Level& level = levels_[job.level];
    std::vector<Bits>& target = matrices_[Wins ? 1 : 0];
    const int words = (job.enemies + 63) / 64;
    for (int side = 0; side < std::ssize(level.changes); ++side) {
      Strip sum{};
      if (!Wins) sum.words = ~sum.words;
      for (const auto [next, gives] : level.changes[side]) {
        combine<Wins>(sum.words, (gives ? scratch.given : scratch.kept)[next].words);
      }
      const std::size_t start = layout_.row(job.level, side) + (job.first / 64);
      for (int word = 0; word < words; ++word) {
        if (sum.words[word] == 0 || sum.words[word] == target[start + word]) continue;
        const Bits fresh = sum.words[word] ^ std::exchange(target[start + word], +sum.words[word]);
        for (const int place : Each(fresh)) decided.add((64 * (start + word)) + place);
        std::atomic_ref(level.touched[Wins ? 1 : 0][side]).store(1, std::memory_order_relaxed);
      }
    }
  }

  PairLayout layout_;
  int top_;
  std::vector<Level> levels_;
  std::vector<Job> jobs_;
  std::vector<Scratch> scratch_;
  std::array<std::vector<Bits>, 2> matrices_;  ///< Lost, then won.
  std::vector<Decided> log_;
};

class Pairs final : public Distances {
 public:
  Pairs(const Game& game, const std::shared_ptr<const PairIndex>& index, Tablebase table)
      : Distances(game, index, std::move(table), 64 * PairLayout(*index).words()),
        index_(*index),
        layout_(*index) {}

 private:
  std::optional<std::uint64_t> place(const State& state) const override {
    const std::optional<PairIndex::Pair> pair = index_.find(state);
    if (!pair) return std::nullopt;
    return (64 * layout_.row(pair->level, pair->own)) + pair->enemy;
  }

  const PairIndex& index_;
  PairLayout layout_;
};

}  // namespace

Tablebase sweep_pairs(const PairIndex& index, const SolveOptions& options) {
  // More threads would only wait for memory, and each needs up to 60 MB of its own.
  constexpr int kMostThreads = 8;
  return PairSweeps(index, std::min(options.threads, kMostThreads)).solve();
}

std::shared_ptr<const Solution> open_pairs(const Game& game,
                                           const std::shared_ptr<const PairIndex>& index,
                                           Tablebase table) {
  return std::make_shared<Pairs>(game, index, std::move(table));
}

}  // namespace tablier::exact
