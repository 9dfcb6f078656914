#pragma once

#include <cstdint>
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

enum class Band : std::uint8_t {
  Range,      ///< From the lowest curve to the highest.
  Confidence  ///< The mean's 95% interval by Student's t, or by the curves' own bands if wider.
};

/// The mean of curves, as far as all of them reach. Each is taken as straight between its points.
Curve mean_curve(const std::vector<Curve>& curves, Band band = Band::Range);

/// At most `most` points, each the mean of some neighbours.
Curve thinned(const Curve& curve, std::size_t most);

}  // namespace tablier
