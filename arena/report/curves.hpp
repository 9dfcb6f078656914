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

/// A curve as it is drawn.
struct Trace {
  Curve curve;
  int colour = 0;
  bool faint = false;  ///< A thin line, without its band or marks.
};

/// How a chart is laid out.
struct ChartStyle {
  std::string title;
  std::string x_name;
  double x_unit = 1;  ///< What one on the axis stands for.
  bool wide = false;
};

/// A figure of inline SVG, or nothing if the traces have no point.
std::string chart_html(const ChartStyle& style, const std::vector<Trace>& traces);

/// The CSS that gives an element a trace's colour.
std::string colour_style(int colour);

}  // namespace tablier
