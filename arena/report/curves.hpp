#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "arena/report/runs.hpp"

namespace tablier {

/// A point of a curve, and the band around it.
struct CurvePoint {
  double x = 0;
  double y = 0;
  double low = 0;
  double high = 0;
  bool marked = false;
};

/// In the order of `x`.
using Curve = std::vector<CurvePoint>;

/// One metric against another. The band is the metric's `_error`, if it has one, and new best
/// networks are marked on such a curve.
Curve curve_of(const TrainingRun& run, std::string_view x, const std::string& y);

/// The mean of curves, in a band from the lowest to the highest, as far as all of them reach.
/// Each is taken as straight between its points.
Curve mean_curve(const std::vector<Curve>& curves);

/// At most `most` points, each the mean of some neighbours.
Curve thinned(const Curve& curve, std::size_t most);

}  // namespace tablier
