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

 private:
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

  /// The records of `count` samples, each drawn uniformly. There must be some.
  std::string draw(int count, Rng& rng) const;

 private:
  std::deque<ReplayBlock> blocks_;
  std::vector<std::int64_t> ends_;
};

}  // namespace tablier
