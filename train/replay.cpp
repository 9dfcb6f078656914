#include "train/replay.hpp"

#include <algorithm>

#include "train/samples.hpp"

namespace tablier {

ReplayBlock::ReplayBlock(std::string records) : records_(std::move(records)) {
  records_.shrink_to_fit();
  for (std::size_t fetched = 0; starts_.back() < records_.size();) {
    // Each record says where the next begins, so the processor can't guess what to fetch.
    for (; fetched < std::min(starts_.back() + 4096, records_.size()); fetched += 64) {
      __builtin_prefetch(&records_[fetched]);
    }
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
  // In passes, so that the cache misses of different samples overlap.
  std::vector<std::pair<const ReplayBlock*, std::int64_t>> places(count);
  for (auto& [block, index] : places) {
    index = static_cast<std::int64_t>(rng.next() % size());
    std::size_t number = 0;
    for (std::size_t left = ends_.size(); left > 1; left -= left / 2) {
      number += ends_[number + (left / 2) - 1] <= index ? left / 2 : 0;
    }
    block = &blocks_[number];
    index -= ends_[number] - block->size();
  }
  std::vector<std::string_view> drawn(count);
  std::size_t length = 0;
  for (int i = 0; i < count; ++i) {
    drawn[i] = places[i].first->record(places[i].second);
    length += drawn[i].size();
  }
  std::string records;
  records.reserve(length);
  constexpr int kAhead = 8;
  for (int i = 0; i < count; ++i) {
    const std::string_view later = drawn[std::min(i + kAhead, count - 1)];
    for (std::size_t at = 0; at < later.size(); at += 64) __builtin_prefetch(&later[at]);
    __builtin_prefetch(&later.back());
    records += drawn[i];
  }
  return records;
}

}  // namespace tablier
