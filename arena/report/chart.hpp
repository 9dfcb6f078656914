#pragma once

#include <string>
#include <vector>

#include "arena/report/curves.hpp"

namespace tablier {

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
