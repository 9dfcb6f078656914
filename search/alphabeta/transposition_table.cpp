#include "search/alphabeta/transposition_table.hpp"

#include <cstring>

namespace tablier::alphabeta {

void TranspositionTable::clear() {
  std::memset(pages_.data(), 0, buckets_ * sizeof(Bucket));
  buckets_ = 0;
  age_ = 0;
}

void TranspositionTable::prepare(double nodes) {
  constexpr double kFewestBuckets = 256;
  constexpr double kNodesPerBucket = 3;
  constexpr std::size_t kWorthHugePages = 2 * kMegabyte;
  age_ = (age_ + 1) % kAges;
  const std::size_t most = pages_.size() / sizeof(Bucket);
  const double wanted =
      std::clamp(nodes / kNodesPerBucket, kFewestBuckets, static_cast<double>(most));
  // Growing leaves the old entries where they will not be found, so it goes by doublings.
  const std::size_t buckets = std::min(most, std::bit_ceil(static_cast<std::size_t>(wanted)));
  if (buckets <= buckets_) return;
  buckets_ = buckets;
  if (buckets_ * sizeof(Bucket) >= kWorthHugePages) pages_.prefer_huge();
}

}  // namespace tablier::alphabeta
