#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <vector>

#include "engine/support/random.hpp"

namespace tablier {

/// The records of some samples, with where each starts.
class ReplayBlock {
 public:
  /// Refuses records that are cut short.
  explicit ReplayBlock(std::string records);

  const std::string& records() const { return records_; }
  std::int64_t size() const { return std::ssize(starts_) - 1; }

  std::string_view record(std::int64_t index) const {
    return std::string_view(records_).substr(starts_[index], starts_[index + 1] - starts_[index]);
  }

  /// The index of the sample that comes `ahead` draws from now. The order scatters neighbours, and
  /// has each sample once before it repeats any.
  std::int64_t upcoming(std::int64_t ahead) const {
    const auto length = static_cast<std::uint64_t>(size());
    return static_cast<std::int64_t>((drawn + ahead) % length * stride_ % length);
  }

  std::uint64_t drawn = 0;  ///< So far.

 private:
  std::uint64_t stride_ = 1;
  std::string records_;
  std::vector<std::size_t> starts_{0};
};

/// The samples of the last generations, a block for each.
class Replay {
 public:
  /// Adds a block, then drops the oldest while at least `capacity` samples would stay.
  void add(ReplayBlock block, std::int64_t capacity);

  std::int64_t size() const { return ends_.empty() ? 0 : ends_.back(); }
  const std::deque<ReplayBlock>& blocks() const { return blocks_; }

  /// The records of one of `steps` batches, in which each block has its share. Drawing at random
  /// would miss some samples and repeat others, and so waste a third to a half of what they teach.
  /// There must be some.
  std::string batch(int size, int step, int steps) const;

  /// Moves on past the samples of all those batches.
  void advance(int size, int steps);

  /// The records of `count` samples, each drawn uniformly. There must be some.
  std::string draw(int count, Rng& rng) const;

 private:
  /// How many of `draws` fall to this block and those before it.
  std::int64_t draws_up_to(std::size_t block, std::int64_t draws) const;

  std::deque<ReplayBlock> blocks_;
  std::vector<std::int64_t> ends_;
};

}  // namespace tablier
