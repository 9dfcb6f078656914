#pragma once

#include <memory>
#include <optional>
#include <string>

#include "agents/tables/slice_file.hpp"
#include "search/exact/solution.hpp"

namespace tablier {

/// A game's large table: a folder with a file for each slice. It grows by whole numbers of pieces.
/// The game must outlive it, and what it opens.
class SliceFolder {
 public:
  /// What solving the missing slices will take, roughly.
  struct Needs {
    std::uint64_t positions = 0;
    double seconds = 0;
    double memory = 0;  ///< In bytes, as is `disk`.
    double disk = 0;
  };

  /// None if the game has no such table. `folder` is that of all tables.
  static std::optional<SliceFolder> of(const Game& game, const std::string& folder);

  const SlicedIndex& index() const { return *index_; }
  std::string path() const { return folder_ + "/" + index_->info().name + "-slices"; }
  /// Such as "dames-5-pieces".
  std::string name(int pieces) const;

  int most_pieces() const { return index_->slices().back().pieces; }
  /// The most pieces up to which every slice has a file; 0 if there is no such number.
  int solved_pieces() const;
  SliceFile file(int slice) const;

  Needs needs(int pieces, int threads) const;

  /// Solves each slice that has no sound file, or with `again` all. Refuses what the memory or the
  /// disk can't hold.
  void make(int pieces, int threads, bool again = false) const;

  static constexpr int kUsualMegabytes = 128;

  /// Reads blocks as they are needed, and keeps up to `megabytes` of them. Where a `TableFile` in
  /// the same folder has a position, it answers, as it knows the plies to the very end.
  std::shared_ptr<const exact::Solution> open(int pieces, int megabytes = kUsualMegabytes) const;

 private:
  std::string file_path(int slice) const;
  std::string title(int slice) const;
  /// One slice for each pair of twins that must be solved.
  std::vector<int> missing(int pieces, bool again) const;
  Needs needs_of(std::span<const int> slices, int threads) const;

  const Game* game_ = nullptr;
  std::shared_ptr<const SlicedIndex> index_;
  std::string folder_;
};

}  // namespace tablier
