#include "arena/report/axis.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace tablier {

Axis::Axis(double least, double most, int ticks, bool rounded) : low_(least), high_(most) {
  const double size = std::max(std::abs(least), std::abs(most));
  if (most - least <= std::max(1e-4 * size, 1e-30)) {
    const double room = size < 1e-30 ? 1 : size / 10;
    low_ -= room;
    high_ += room;
  }
  const double rough = (high_ - low_) / ticks;
  const double power = std::pow(10, std::floor(std::log10(rough)));
  const double digit = rough / power;
  step_ = power * (digit < 1.5 ? 1 : digit < 3.2 ? 2 : digit < 7 ? 5 : 10);
  if (rounded) {
    low_ = std::floor(low_ / step_ + 1e-9) * step_;
    high_ = std::ceil(high_ / step_ - 1e-9) * step_;
  }
}

std::vector<double> Axis::ticks() const {
  std::vector<double> ticks;
  const double first = std::ceil(low_ / step_ - 1e-9);
  for (int i = 0; first + i <= high_ / step_ + 1e-9; ++i)
    ticks.push_back((first + i) * step_ + 0.0);
  return ticks;
}

std::string Axis::label(double tick) const {
  const double size = std::max(std::abs(low_), std::abs(high_));
  if (tick == 0) return "0";
  if (size >= 1e6 && size < 1e11) return fmt::format("{:g}M", tick / 1e6);
  if (size >= 1e4 && size < 1e6) return fmt::format("{:g}k", tick / 1e3);
  if (size >= 1e11 || step_ < 0.99e-4) return fmt::format("{:.3g}", tick);
  const int decimals = static_cast<int>(std::max(0.0, std::ceil(-std::log10(step_) - 1e-9)));
  return fmt::format("{:.{}f}", tick, decimals);
}

}  // namespace tablier
