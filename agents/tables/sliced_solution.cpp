// Questions to a table of slices.

#include <mutex>

#include "agents/tables/slice_folder.hpp"
#include "agents/tables/store.hpp"

namespace tablier {
namespace {

using exact::Verdict;

/// The blocks that were read last. Each may lie in one slot only.
class BlockCache {
 public:
  explicit BlockCache(int megabytes)
      : slots_(usable_bytes(megabytes) / SliceFile::kBlockBytes),
        memory_(slots_.size() * SliceFile::kBlockBytes) {}

  /// `block` is a number among those of all the files.
  Fate fate(const SliceFile& file, std::uint64_t block, std::uint64_t number) {
    const std::size_t place = block % slots_.size();
    auto* fates =
        reinterpret_cast<std::uint8_t*>(memory_.data()) + (place * SliceFile::kBlockBytes);
    Slot& slot = slots_[place];
    const std::scoped_lock lock(slot.mutex);
    if (slot.block != block) {
      slot.block = kEmpty;
      file.read_fates(number / SliceFile::kBlock, fates);
      slot.block = block;
    }
    return fate_in(fates, number % SliceFile::kBlock);
  }

 private:
  static constexpr std::uint64_t kEmpty = ~std::uint64_t{0};
  struct Slot {
    std::mutex mutex;
    std::uint64_t block = kEmpty;
  };

  std::vector<Slot> slots_;
  Pages memory_;
};

exact::Tablebase summary_of(const std::vector<SliceFile>& files) {
  exact::Tablebase table;
  for (const SliceFile& file : files) {
    const auto [won, drawn, lost, longest] = file.counts();
    table.summary = {table.summary.positions + won + drawn + lost, table.summary.won + won,
                     table.summary.lost + lost, std::max(table.summary.longest, longest)};
  }
  return table;
}

class SlicedSolution final : public exact::Solution {
 public:
  SlicedSolution(const Game& game, const std::shared_ptr<const SlicedIndex>& index,
                 std::vector<SliceFile> files, std::shared_ptr<const Solution> small, int megabytes)
      : Solution(game, index, summary_of(files)),
        index_(*index),
        pieces_(index->slices()[files.size() - 1].pieces),
        files_(std::move(files)),
        small_(std::move(small)),
        cache_(megabytes) {
    for (const SliceFile& file : files_)
      first_blocks_.push_back(first_blocks_.back() + file.blocks());
  }

  std::optional<Verdict> glance(const State& state, Seat seat) const override {
    if (state.over()) return finished(state, seat);
    const std::optional<SlicedIndex::Place> place = index_.find(state, pieces_);
    return place ? std::optional(verdict_of(fate_at(*place), seat == state.actor())) : std::nullopt;
  }

  State opening(Rng& rng) const override {
    if (headline()) return game().initial();
    for (;;) {
      const int slice = rng.below(static_cast<int>(files_.size()));
      const std::optional<State> state =
          index_.state({slice, rng.next() % index_.slices()[slice].size});
      if (state && !state->over()) return *state;
    }
  }

 private:
  static Verdict verdict_of(Fate fate, bool for_mover) {
    if (fate == Fate::Drawn) return {};
    const double payoff = (fate == Fate::Won) == for_mover ? 1 : 0;
    return {.payoff = payoff, .worth = payoff};
  }

  Fate fate_at(SlicedIndex::Place place) const {
    return cache_.fate(files_[place.slice],
                       first_blocks_[place.slice] + (place.number / SliceFile::kBlock),
                       place.number);
  }

  std::optional<Verdict> look_up(const State& state, Seat seat) const override {
    const std::optional<Verdict> exact = small_ ? small_->verdict(state, seat) : std::nullopt;
    const std::optional<SlicedIndex::Place> place = index_.find(state, pieces_);
    if (exact || !place) return exact;
    const Fate fate = fate_at(*place);
    Verdict verdict = verdict_of(fate, seat == state.actor());
    if (fate == Fate::Drawn) return verdict;
    const int twin = index_.slices()[place->slice].twin;
    verdict.stage = 1 + (twin == SlicedIndex::kNone ? place->slice : std::min(place->slice, twin));
    verdict.plies =
        fate == Fate::Lost ? files_[place->slice].plies(place->number) : plies_to_win(state, twin);
    return verdict;
  }

  /// A file keeps only the distances of losses, from which these follow.
  int plies_to_win(const State& state, int twin) const {
    MoveList moves;
    game().moves(state, moves);
    int fewest = Cell::kDecided;
    for (const Move move : moves) {
      const State next = game().afresh(game().after(state, move));
      if (glance(next, state.actor()).value_or(Verdict{}).payoff != 1) continue;
      const auto place = next.over() ? std::nullopt : index_.find(next, pieces_);
      if (!place || place->slice != twin) return 1;
      fewest = std::min(fewest, 1 + files_[twin].plies(place->number));
    }
    return fewest;
  }

  const SlicedIndex& index_;
  int pieces_;
  std::vector<SliceFile> files_;
  std::vector<std::uint64_t> first_blocks_{0};
  std::shared_ptr<const Solution> small_;
  mutable BlockCache cache_;
};

}  // namespace

std::shared_ptr<const exact::Solution> SliceFolder::open(int pieces, int megabytes) const {
  std::vector<SliceFile> files;
  for (const SlicedIndex::Slice& slice : index_->slices()) {
    if (slice.pieces <= pieces) files.push_back(file(static_cast<int>(files.size())));
  }
  std::shared_ptr<const exact::Solution> small;
  for (const TableFile& table : TableFile::all_for(*game_, folder_)) {
    if (!small && table.pieces() < pieces && table.exists()) small = table.open();
  }
  return std::make_shared<SlicedSolution>(*game_, index_, std::move(files), std::move(small),
                                          megabytes);
}

}  // namespace tablier
