#include "train/replay.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <utility>

#include "train/samples.hpp"

namespace tablier {
namespace {

using Place = std::pair<const ReplayBlock*, std::int64_t>;

/// In two passes, so that the cache misses of different samples overlap.
std::string records_at(const std::vector<Place>& places) {
  std::vector<std::string_view> found(places.size());
  std::size_t length = 0;
  for (std::size_t i = 0; i < places.size(); ++i) {
    found[i] = places[i].first->record(places[i].second);
    length += found[i].size();
  }
  std::string records;
  records.reserve(length);
  constexpr std::size_t kAhead = 8;
  for (std::size_t i = 0; i < found.size(); ++i) {
    const std::string_view later = found[std::min(i + kAhead, found.size() - 1)];
    for (std::size_t at = 0; at < later.size(); at += 64) __builtin_prefetch(&later[at]);
    __builtin_prefetch(&later.back());
    records += found[i];
  }
  return records;
}

}  // namespace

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
  // Steps of the golden ratio spread most evenly.
  stride_ = static_cast<std::uint64_t>(static_cast<double>(size()) / std::numbers::phi);
  while (std::gcd(stride_, static_cast<std::uint64_t>(size())) != 1) ++stride_;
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

std::int64_t Replay::draws_up_to(std::size_t block, std::int64_t draws) const {
  const double share = static_cast<double>(ends_[block]) / static_cast<double>(size());
  return std::llround(share * static_cast<double>(draws));
}

std::string Replay::batch(int size, int step, int steps) const {
  const std::int64_t draws = std::int64_t{size} * steps;
  std::vector<Place> places;
  places.reserve(size);
  std::int64_t draw = step;
  for (std::size_t block = 0; draw < draws; ++block) {
    const std::int64_t first = block == 0 ? 0 : draws_up_to(block - 1, draws);
    for (const std::int64_t end = draws_up_to(block, draws); draw < end; draw += steps) {
      places.emplace_back(&blocks_[block], blocks_[block].upcoming(draw - first));
    }
  }
  return records_at(places);
}

void Replay::advance(int size, int steps) {
  std::int64_t first = 0;
  for (std::size_t block = 0; block < blocks_.size(); ++block) {
    const std::int64_t end = draws_up_to(block, std::int64_t{size} * steps);
    blocks_[block].drawn += end - std::exchange(first, end);
  }
}

std::string Replay::draw(int count, Rng& rng) const {
  std::vector<Place> places(count);
  for (Place& place : places) {
    const auto index = static_cast<std::int64_t>(rng.next() % size());
    const auto block = std::ranges::upper_bound(ends_, index) - ends_.begin();
    place = {&blocks_[block], index - (ends_[block] - blocks_[block].size())};
  }
  return records_at(places);
}

}  // namespace tablier
