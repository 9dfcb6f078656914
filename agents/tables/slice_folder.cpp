#include "agents/tables/slice_folder.hpp"

#include <filesystem>
#include <set>

#include "agents/tables/store.hpp"
#include "engine/support/files.hpp"
#include "engine/support/log.hpp"
#include "engine/support/progress.hpp"
#include "os/memory.hpp"
#include "search/exact/methods.hpp"

namespace tablier {
namespace {

/// A slice, and its twin if that is another.
std::set<int> twins_of(const SlicedIndex& index, int slice) {
  const int twin = index.slices()[slice].twin;
  return {slice, twin == SlicedIndex::kNone ? slice : twin};
}

std::set<int> needed_by(const SlicedIndex& index, int slice) {
  std::set<int> needed;
  for (const int each : twins_of(index, slice)) {
    needed.insert(index.slices()[each].needs.begin(), index.slices()[each].needs.end());
  }
  return needed;
}

double positions_in(const SlicedIndex& index, const std::set<int>& slices) {
  double sum = 0;
  for (const int slice : slices) sum += static_cast<double>(index.slices()[slice].size);
  return sum;
}

std::unique_ptr<Pages> whole_slice(const SliceFile& file, int threads) {
  auto memory = std::make_unique<Pages>(file.blocks() * SliceFile::kBlockBytes);
  memory->prefer_huge();
  auto* fates = reinterpret_cast<std::uint8_t*>(memory->data());
  exact::share_out(file.blocks(), threads, [&](std::size_t block, int /*thread*/) {
    file.read_fates(block, fates + (block * SliceFile::kBlockBytes));
  });
  return memory;
}

void refuse_unless_it_fits(const SliceFolder::Needs& needs, const std::string& folder) {
  const auto memory = static_cast<double>(os::usable_memory());
  const auto disk = static_cast<double>(std::filesystem::space(folder).available);
  if (needs.memory > memory) {
    refuse("this needs {:.1f} GB of memory, and there are {:.1f}; ask for fewer --pieces",
           needs.memory / 1e9, memory / 1e9);
  }
  if (needs.disk > disk) {
    refuse(
        "this needs up to {:.1f} GB in {}, and {:.1f} are free; set XDG_CACHE_HOME to another disk",
        needs.disk / 1e9, folder, disk / 1e9);
  }
}

}  // namespace

std::optional<SliceFolder> SliceFolder::of(const Game& game, const std::string& folder) {
  const auto make_index = game.info().entry.index;
  const std::unique_ptr<PositionIndex> small = make_index != nullptr ? make_index(game) : nullptr;
  const auto* endgames = dynamic_cast<const EndgameIndex*>(small.get());
  SliceFolder slices;
  slices.game_ = &game;
  slices.index_ = endgames != nullptr ? endgames->sliced() : nullptr;
  slices.folder_ = folder;
  return slices.index_ ? std::optional(slices) : std::nullopt;
}

std::string SliceFolder::name(int pieces) const {
  return fmt::format("{}-{}-pieces", index_->info().name, pieces);
}

std::string SliceFolder::file_path(int slice) const {
  return fmt::format("{}/{}.slice", path(), index_->slices()[slice].name);
}

std::string SliceFolder::title(int slice) const {
  return index_->info().name + " " + index_->slices()[slice].name;
}

SliceFile SliceFolder::file(int slice) const {
  return {file_path(slice), title(slice), index_->slices()[slice].size};
}

int SliceFolder::solved_pieces() const {
  const std::vector<SlicedIndex::Slice>& slices = index_->slices();
  for (int slice = 0; slice < std::ssize(slices); ++slice) {
    if (!folder_.empty() && path_exists(file_path(slice))) continue;
    return slices[slice].pieces == slices[0].pieces ? 0 : slices[slice].pieces - 1;
  }
  return most_pieces();
}

std::vector<int> SliceFolder::missing(int pieces, bool again) const {
  const auto is_sound = [&](int slice) {
    try {
      return path_exists(file_path(slice)) && file(slice).blocks() > 0;
    } catch (const DamagedTable&) {
      return false;
    }
  };
  std::vector<int> found;
  for (int slice = 0;
       slice < std::ssize(index_->slices()) && index_->slices()[slice].pieces <= pieces; ++slice) {
    const std::set<int> twins = twins_of(*index_, slice);
    // A newer release's file is refused, even to be made again.
    if (slice == *twins.begin() && (!std::ranges::all_of(twins, is_sound) || again))
      found.push_back(slice);
  }
  return found;
}

SliceFolder::Needs SliceFolder::needs_of(std::span<const int> slices, int threads) const {
  constexpr double kPositionsASecond = 8e6;  // On one core.
  constexpr double kMostBytesOnDisk = 0.3;   // For a position.
  constexpr double kBytesBesides = 3e8;
  Needs needs;
  for (const int slice : slices) {
    const double positions = positions_in(*index_, twins_of(*index_, slice));
    const double memory = ((exact::kBytesToSolve + (2 * kMostBytesOnDisk)) * positions) +
                          (positions_in(*index_, needed_by(*index_, slice)) / 4);
    needs.positions += static_cast<std::uint64_t>(positions);
    needs.memory = std::max(needs.memory, memory + kBytesBesides);
    needs.disk += kMostBytesOnDisk * positions;
  }
  needs.seconds = static_cast<double>(needs.positions) / kPositionsASecond / threads;
  return needs;
}

SliceFolder::Needs SliceFolder::needs(int pieces, int threads) const {
  return needs_of(missing(pieces, false), threads);
}

void SliceFolder::make(int pieces, int threads, bool again) const {
  make_writable_folder(folder_);
  make_writable_folder(path());
  const std::vector<int> slices = missing(pieces, again);
  const Needs all = needs_of(slices, threads);
  refuse_unless_it_fits(all, folder_);
  Progress progress("solve", "positions", static_cast<double>(all.positions));
  double done = 0;
  for (const int slice : slices) {
    std::vector<std::unique_ptr<Pages>> held;
    std::vector<const std::uint8_t*> solved(index_->slices().size());
    for (const int needed : needed_by(*index_, slice)) {
      solved[needed] = reinterpret_cast<const std::uint8_t*>(
          held.emplace_back(whole_slice(file(needed), threads))->data());
    }
    const double positions = positions_in(*index_, twins_of(*index_, slice));
    const auto report = [&](double share) {
      progress.update(done + (share * positions), index_->slices()[slice].name);
    };
    for (const exact::SolvedSlice& made :
         exact::solve_slice(*index_, slice, solved, threads, report)) {
      SliceFile::write(file_path(made.slice), title(made.slice), made.cells, threads);
    }
    done += positions;
  }
}

}  // namespace tablier
