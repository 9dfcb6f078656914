#include "arena/report/curves.hpp"

#include <algorithm>
#include <set>

namespace tablier {
namespace {

/// `x` must lie within the curve.
double height_at(const Curve& curve, double x) {
  const auto after = std::ranges::lower_bound(curve, x, {}, &CurvePoint::x);
  if (after->x == x) return after->y;
  const CurvePoint& before = *(after - 1);
  return before.y + (after->y - before.y) * (x - before.x) / (after->x - before.x);
}

}  // namespace

Curve curve_of(const TrainingRun& run, std::string_view x, const std::string& y) {
  Curve curve;
  for (const RunMetrics& metrics : run.generations) {
    const auto across = metrics.find(x);
    const auto up = metrics.find(y);
    if (across == metrics.end() || up == metrics.end()) continue;
    const auto error = metrics.find(y + "_error");
    const auto best = metrics.find("best");
    const bool rated = error != metrics.end();
    const double margin = rated ? std::max(error->second, 0.0) : 0;
    // A run that went back to a checkpoint has replaced what came after it.
    while (!curve.empty() && curve.back().x >= across->second) curve.pop_back();
    curve.push_back({across->second, up->second, up->second - margin, up->second + margin,
                     rated && best != metrics.end() && best->second != 0});
  }
  return curve;
}

Curve mean_curve(const std::vector<Curve>& curves) {
  std::set<double> places;
  for (const Curve& curve : curves) {
    if (curve.empty()) return {};
    for (const CurvePoint& point : curve) places.insert(point.x);
  }
  Curve mean;
  for (const double x : places) {
    const auto reaches = [&](const Curve& curve) { return curve[0].x <= x && x <= curve.back().x; };
    if (!std::ranges::all_of(curves, reaches)) continue;
    const double first = height_at(curves[0], x);
    CurvePoint point{.x = x, .low = first, .high = first};
    for (const Curve& curve : curves) {
      const double y = height_at(curve, x);
      point.y += y / curves.size();
      point.low = std::min(point.low, y);
      point.high = std::max(point.high, y);
    }
    mean.push_back(point);
  }
  return mean;
}

Curve thinned(const Curve& curve, std::size_t most) {
  if (curve.size() <= most) return curve;
  Curve thin(most);
  for (std::size_t i = 0; i < most; ++i) {
    const std::size_t first = i * curve.size() / most;
    const std::size_t size = (i + 1) * curve.size() / most - first;
    for (std::size_t j = first; j < first + size; ++j) {
      thin[i].x += curve[j].x / size;
      thin[i].y += curve[j].y / size;
      thin[i].low += curve[j].low / size;
      thin[i].high += curve[j].high / size;
      thin[i].marked = thin[i].marked || curve[j].marked;
    }
  }
  return thin;
}

}  // namespace tablier
