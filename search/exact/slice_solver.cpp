#include "search/exact/slice_solver.hpp"

#include <atomic>

#include "engine/support/error.hpp"
#include "search/exact/methods.hpp"

namespace tablier::exact {
namespace {

/// A slice being solved, with a bit for each position that was decided at an even or an odd ply
/// and whose predecessors have not yet been told, and a bit for each that a quiet move may still
/// decide. Those bits fit in the cache, where the cells don't.
struct OpenSlice {
  OpenSlice(const SlicedIndex& index, int number) : twin(index.slices()[number].twin) {
    const std::uint64_t size = index.slices()[number].size;
    solved = {number, std::make_unique<Pages>(2 * size), {}};
    solved.memory->prefer_huge();
    solved.cells = {reinterpret_cast<std::uint16_t*>(solved.memory->data()),
                    static_cast<std::size_t>(size)};
    if (twin == SlicedIndex::kNone) return;
    const auto words = static_cast<std::size_t>((size + 63) / 64);
    bit_memory = std::make_unique<Pages>(3 * words * sizeof(Bits));
    bit_memory->prefer_huge();
    const std::span bits(reinterpret_cast<Bits*>(bit_memory->data()), 3 * words);
    fresh = {bits.first(words), bits.subspan(words, words)};
    pending = bits.last(words);
  }

  int twin;
  SolvedSlice solved{};
  std::unique_ptr<Pages> bit_memory;
  std::array<std::span<Bits>, 2> fresh;
  std::span<Bits> pending;
};

class SliceSolver {
 public:
  SliceSolver(const SlicedIndex& index, int threads) : index_(index), threads_(threads) {}

  /// `progress` gets the positions that are done.
  void survey(OpenSlice& open, SlicedIndex::Solved solved,
              const std::function<void(double)>& progress) const {
    const std::span cells = open.solved.cells;
    share_out((cells.size() + kPart - 1) / kPart, threads_, [&](std::size_t part, int thread) {
      const std::size_t first = part * kPart;
      const std::span own = cells.subspan(first, std::min(kPart, cells.size() - first));
      index_.survey({open.solved.slice, first}, solved, own);
      for (std::size_t i = 0; i < own.size() && open.twin != SlicedIndex::kNone; ++i) {
        const Bits decided = own[i] / 2 == Cell::kDecided / 2 ? 1 : 0;
        open.fresh[own[i] % 2][(first + i) / 64] |= decided << (i % 64);
        const Bits pending = own[i] < Cell::kDecided && own[i] != Cell::kMayDraw ? 1 : 0;
        open.pending[(first + i) / 64] |= pending << (i % 64);
      }
      if (thread == 0) progress(static_cast<double>(first + own.size()));
    });
  }

  /// Tells the predecessors of the positions that were decided at `ply`, and gives their number.
  std::uint64_t spread(OpenSlice& from, OpenSlice& to, int ply) const {
    constexpr std::size_t kBatch = 32;
    constexpr std::size_t kWords = kPart / 64;
    const std::span fresh = from.fresh[ply % 2];
    std::atomic<std::uint64_t> total = 0;
    share_out((fresh.size() + kWords - 1) / kWords, threads_,
              [&](std::size_t part, int /*thread*/) {
                std::vector<std::uint64_t> numbers;
                std::vector<SlicedIndex::Predecessor> before;
                const std::size_t end = std::min((part + 1) * kWords, fresh.size());
                std::uint64_t told = 0;
                for (std::size_t word = part * kWords; word < end; ++word) {
                  if (fresh[word] != 0) {
                    for (const int place : Each(std::exchange(fresh[word], 0)))
                      numbers.push_back((64 * word) + place);
                  }
                  if (numbers.empty() || (numbers.size() < kBatch && word + 1 < end)) continue;
                  before.clear();
                  index_.predecessors(from.solved.slice, numbers, before);
                  tell(pending_among(before, to.pending), to, ply);
                  told += numbers.size();
                  numbers.clear();
                }
                total += told;
              });
    return total;
  }

 private:
  static constexpr std::size_t kPart = std::size_t{1} << 18;

  /// Nothing is stored until many bits have been read, so that their cache misses overlap.
  static std::span<const SlicedIndex::Predecessor> pending_among(
      std::span<SlicedIndex::Predecessor> before, std::span<Bits> pending) {
    std::size_t kept = 0;
    for (std::size_t first = 0; first < before.size(); first += 64) {
      Bits found = 0;
      for (std::size_t i = std::min(first + 64, before.size()); i-- > first;) {
        const std::uint64_t number = before[i].number;
        const Bits word = std::atomic_ref(pending[number / 64]).load(std::memory_order_relaxed);
        found = (2 * found) + ((word >> (number % 64)) % 2);
      }
      for (const int place : Each(found)) before[kept++] = before[first + place];
    }
    return before.first(kept);
  }

  /// Threads may meet at a predecessor, but only one takes the last of its weight, and all that
  /// find it won write the same.
  static void tell(std::span<const SlicedIndex::Predecessor> before, OpenSlice& to, int ply) {
    constexpr auto kRelaxed = std::memory_order_relaxed;
    constexpr std::size_t kAhead = 48;
    const std::span cells = to.solved.cells;
    const bool won = ply % 2 == 1;
    const std::uint16_t settled = won ? Cell::kMayDraw : Cell::kDecided;
    for (const auto& each : before.first(std::min(kAhead, before.size())))
      __builtin_prefetch(&cells[each.number]);
    for (std::size_t i = 0; i < before.size(); ++i) {
      if (i + kAhead < before.size()) __builtin_prefetch(&cells[before[i + kAhead].number]);
      const auto [number, weight] = before[i];
      const std::atomic_ref cell(cells[number]);
      if (cell.load(kRelaxed) >= settled) continue;
      if (won && cell.fetch_sub(weight, kRelaxed) != weight) continue;
      cell.store(Cell::kDecided + ply + 1, kRelaxed);
      std::atomic_ref(to.fresh[(ply + 1) % 2][number / 64]).fetch_or(bit(number % 64), kRelaxed);
      std::atomic_ref(to.pending[number / 64]).fetch_and(~bit(number % 64), kRelaxed);
    }
  }

  const SlicedIndex& index_;
  int threads_;
};

}  // namespace

std::vector<SolvedSlice> solve_slice(const SlicedIndex& index, int slice,
                                     SlicedIndex::Solved solved, int threads,
                                     const std::function<void(double)>& progress) {
  constexpr int kLongest = Cell::kUnused - Cell::kDecided - 2;
  const int twin = index.slices()[slice].twin;
  std::vector<OpenSlice> open;
  open.emplace_back(index, slice);
  if (twin != SlicedIndex::kNone && twin != slice) open.emplace_back(index, twin);
  double work = 0;
  for (const OpenSlice& each : open) {
    work += static_cast<double>(each.solved.cells.size()) * (twin == SlicedIndex::kNone ? 1 : 2);
  }
  const SliceSolver solver(index, threads);
  double done = 0;
  for (OpenSlice& each : open) {
    solver.survey(each, solved, [&](double positions) { progress((done + positions) / work); });
    done += static_cast<double>(each.solved.cells.size());
  }
  for (int ply = 0; twin != SlicedIndex::kNone; ++ply) {
    if (ply > kLongest) fail("a win is longer than the {} plies that a table counts", kLongest);
    std::uint64_t told = solver.spread(open.front(), open.back(), ply);
    if (open.size() > 1) told += solver.spread(open.back(), open.front(), ply);
    if (told == 0 && ply > 0) break;
    done += static_cast<double>(told);
    progress(done / work);
  }
  std::vector<SolvedSlice> slices;
  slices.reserve(open.size());
  for (OpenSlice& each : open) slices.push_back(std::move(each.solved));
  return slices;
}

}  // namespace tablier::exact
