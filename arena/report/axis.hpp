#pragma once

#include <string>
#include <vector>

namespace tablier {

/// A linear scale that holds some numbers, with round ticks.
class Axis {
 public:
  /// Has about `ticks` ticks. If `rounded`, it reaches out to a tick at each end.
  Axis(double least, double most, int ticks, bool rounded);

  /// From 0 at the low end to 1 at the high end.
  double place(double value) const { return (value - low_) / (high_ - low_); }

  std::vector<double> ticks() const;

  /// A tick's value in few characters, such as "0.25" or "40k".
  std::string label(double tick) const;

 private:
  double low_;
  double high_;
  double step_;
};

}  // namespace tablier
