#include "search/budget.hpp"

#include <algorithm>

namespace tablier {

bool Budget::look(std::int64_t nodes) {
  if (nodes >= nodes_) return true;
  if (!seconds_ && stop_ == nullptr) {
    next_look_ = nodes_;
    return false;
  }
  const double now = elapsed();
  if ((seconds_ && now >= *seconds_) || (stop_ != nullptr && stop_->load())) return true;
  constexpr double kLookSeconds = 1e-4;
  constexpr double kMostNodes = 1024;
  const double step = static_cast<double>(nodes) * kLookSeconds / std::max(now, kLookSeconds);
  next_look_ = std::min(nodes_, nodes + 1 + static_cast<std::int64_t>(std::min(step, kMostNodes)));
  return false;
}

}  // namespace tablier
