#include "train/learner/batch.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace tablier::learning {

void Batch::fill(std::string_view records, const NetworkShape& shape) {
  constexpr int kSizes = 256;
  std::vector<std::pair<int, std::string_view>> keyed;
  std::array<int, (2 * kSizes) + 1> starts{};
  while (!records.empty()) {
    const std::string_view record = records.substr(0, record_length(records));
    const RecordHead head = record_head(record);
    const int key = (head.moves > 0 ? 0 : kSizes) + std::min<int>(head.features, kSizes - 1);
    keyed.emplace_back(key, record);
    ++starts[key + 1];
    records.remove_prefix(record.size());
  }
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  choices = starts[kSizes];
  std::vector<std::string_view> sorted(keyed.size());
  for (const auto& [key, record] : keyed) sorted[starts[key]++] = record;
  samples.clear();
  samples.add_each(sorted);
  samples.check(shape);

  double squares = 1e-12;
  for (std::int64_t i = 0; i < choices; ++i) {
    squares += samples.advantages[i] * samples.advantages[i];
  }
  advantage_scale = static_cast<float>(std::sqrt(static_cast<double>(choices) / squares));
}

}  // namespace tablier::learning
