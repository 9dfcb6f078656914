#include "arena/report/curves.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <set>

#include "arena/ratings/elo.hpp"

namespace tablier {
namespace {

/// `x` must lie within the curve.
double height_at(const Curve& curve, double x, double CurvePoint::* height) {
  const auto after = std::ranges::lower_bound(curve, x, {}, &CurvePoint::x);
  if (after->x == x) return (*after).*height;
  const CurvePoint& before = *(after - 1);
  return std::lerp(before.*height, (*after).*height, (x - before.x) / (after->x - before.x));
}

/// Standard errors in a 95% margin, where they come from so few degrees of freedom.
double student_width(std::size_t degrees) {
  constexpr std::array<double, 5> kFew{12.706, 4.303, 3.182, 2.776, 2.571};
  if (degrees <= kFew.size()) return kFew[degrees - 1];
  // The Cornish-Fisher expansion, which is good to 0.3% from here on.
  const auto many = static_cast<double>(degrees);
  return kMarginWidth + (2.3723 / many) + (2.8225 / (many * many)) +
         (2.5558 / (many * many * many));
}

CurvePoint mean_at(const std::vector<Curve>& curves, double x, Band band) {
  const auto count = static_cast<double>(curves.size());
  std::vector<double> heights;
  double own_margins = 0;
  for (const Curve& curve : curves) {
    heights.push_back(height_at(curve, x, &CurvePoint::y));
    own_margins = std::hypot(own_margins, height_at(curve, x, &CurvePoint::high) - heights.back());
  }
  const double mean = std::accumulate(heights.begin(), heights.end(), 0.0) / count;
  if (band == Band::Range) return {x, mean, std::ranges::min(heights), std::ranges::max(heights)};
  double scatter = 0;
  for (const double height : heights) scatter += (height - mean) * (height - mean);
  const double spread =
      count < 2 ? 0 : student_width(curves.size() - 1) * std::sqrt(scatter / (count - 1) / count);
  const double margin = std::max(spread, own_margins / count);
  return {x, mean, mean - margin, mean + margin};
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

Curve mean_curve(const std::vector<Curve>& curves, Band band) {
  std::set<double> places;
  for (const Curve& curve : curves) {
    if (curve.empty()) return {};
    for (const CurvePoint& point : curve) places.insert(point.x);
  }
  Curve mean;
  for (const double x : places) {
    const auto reaches = [&](const Curve& curve) { return curve[0].x <= x && x <= curve.back().x; };
    if (std::ranges::all_of(curves, reaches)) mean.push_back(mean_at(curves, x, band));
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
