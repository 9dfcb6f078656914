#include "arena/report/chart.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "arena/report/axis.hpp"
#include "arena/report/html.hpp"

namespace tablier {
namespace {

/// Where a chart's values go in its picture.
struct ChartFrame {
  static constexpr double kLeft = 48;
  static constexpr double kTop = 8;

  Axis across;
  Axis up;
  double unit;
  double width;
  double height;

  double right() const { return width - 16; }
  double bottom() const { return height - 38; }
  double x(double value) const { return kLeft + across.place(value / unit) * (right() - kLeft); }
  double y(double value) const { return bottom() - up.place(value) * (bottom() - kTop); }
  std::string point(double at, double value) const {
    return fmt::format("{:.1f},{:.1f} ", x(at), y(value));
  }
};

std::string grid_svg(const ChartFrame& frame, std::string_view x_name) {
  std::string svg;
  for (const double tick : frame.up.ticks()) {
    svg += fmt::format(
        "<path class='grid' d='M{0},{1:.1f}H{2}'/><text class='y' x='{3}' y='{1:.1f}' "
        "dy='4'>{4}</text>",
        ChartFrame::kLeft, frame.y(tick), frame.right(), ChartFrame::kLeft - 6,
        frame.up.label(tick));
  }
  for (const double tick : frame.across.ticks()) {
    svg += fmt::format(
        "<path class='grid' d='M{0:.1f},{1}v4'/><text x='{0:.1f}' y='{1}' dy='17'>{2}</text>",
        frame.x(tick * frame.unit), frame.bottom(), frame.across.label(tick));
  }
  return svg + fmt::format("<text x='{}' y='{}'>{}</text>\n",
                           (ChartFrame::kLeft + frame.right()) / 2, frame.height - 4,
                           html_text(x_name));
}

std::string trace_svg(const ChartFrame& frame, const Trace& trace) {
  std::string line;
  std::string band;
  std::string marks;
  bool banded = false;
  for (const CurvePoint& point : trace.curve) {
    line += frame.point(point.x, point.y);
    if (trace.curve.size() == 1 && !trace.faint) {  // a band without width would not show
      marks += fmt::format("<path class='spread' d='M{}L{}'/>", frame.point(point.x, point.low),
                           frame.point(point.x, point.high));
    }
    if (trace.curve.size() == 1 || (point.marked && !trace.faint)) {
      marks += fmt::format("<circle class='{}' cx='{:.1f}' cy='{:.1f}' r='3'/>",
                           point.marked ? "ring" : "dot", frame.x(point.x), frame.y(point.y));
    }
    if (trace.faint) continue;
    band = frame.point(point.x, point.low) + band + frame.point(point.x, point.high);
    banded = banded || point.high > point.low;
  }
  return fmt::format("<g style='{}'>{}<polyline class='{}' points='{}'/>{}</g>\n",
                     colour_style(trace.colour),
                     banded ? fmt::format("<polygon class='band' points='{}'/>", band) : "",
                     trace.faint ? "thin" : "line", line, marks);
}

}  // namespace

std::string colour_style(int colour) { return fmt::format("color:var(--c{})", colour % 8); }

std::string chart_html(const ChartStyle& style, const std::vector<Trace>& traces) {
  double last = 0;
  double least = std::numeric_limits<double>::max();
  double most = -least;
  for (const Trace& trace : traces) {
    for (const CurvePoint& point : trace.curve) {
      last = std::max(last, point.x);
      least = std::min(least, trace.faint ? point.y : point.low);
      most = std::max(most, trace.faint ? point.y : point.high);
    }
  }
  if (least > most) return "";
  const double end = std::max(last / style.x_unit, 1.0);
  const int ticks = style.wide ? 7 : 4;
  const ChartFrame frame{
      .across = Axis(0, end, static_cast<int>(std::min<double>(ticks, end)), false),
      .up = Axis(least, most, ticks, true),
      .unit = style.x_unit,
      .width = style.wide ? 720.0 : 350.0,
      .height = style.wide ? 430.0 : 190.0};
  std::string svg = grid_svg(frame, style.x_name);
  for (const Trace& trace : traces) {
    if (!trace.curve.empty()) svg += trace_svg(frame, trace);
  }
  return fmt::format(
      "<figure{0}><figcaption>{1}</figcaption><svg role='img' aria-label='{1}' viewBox='0 0 {2} "
      "{3}'>"
      "\n{4}</svg></figure>\n",
      style.wide ? " class='wide'" : "", html_text(style.title), frame.width, frame.height, svg);
}

}  // namespace tablier
