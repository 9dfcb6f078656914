#include "train/replay.hpp"

#include <algorithm>

#include "train/samples.hpp"

namespace tablier {

ReplayBlock::ReplayBlock(std::string records) : records_(std::move(records)) {
  records_.shrink_to_fit();
  while (starts_.back() < records_.size()) {
    starts_.push_back(starts_.back() +
                      record_length(std::string_view(records_).substr(starts_.back())));
  }
}

void Replay::add(ReplayBlock block, std::int64_t capacity) {
  if (block.size() == 0) return;
  std::int64_t total = size() + block.size();
  blocks_.push_back(std::move(block));
  while (blocks_.size() > 1 && total - blocks_.front().size() >= capacity) {
    total -= blocks_.front().size();
    blocks_.pop_front();
  }
  ends_.clear();
  for (const ReplayBlock& kept : blocks_) ends_.push_back(size() + kept.size());
}

std::string Replay::draw(int count, Rng& rng) const {
  // All are looked up before any is copied, so that their cache misses overlap.
  std::vector<std::string_view> drawn(count);
  std::size_t length = 0;
  for (std::string_view& record : drawn) {
    const auto index = static_cast<std::int64_t>(rng.next() % size());
    const auto block = std::ranges::upper_bound(ends_, index) - ends_.begin();
    record = blocks_[block].record(index - (ends_[block] - blocks_[block].size()));
    length += record.size();
    __builtin_prefetch(record.data());
    __builtin_prefetch(&record.back());
  }
  std::string records;
  records.reserve(length);
  for (const std::string_view record : drawn) records += record;
  return records;
}

}  // namespace tablier
