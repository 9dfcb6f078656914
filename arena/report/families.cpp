#include "arena/report/families.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "arena/results/csv.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace {

/// `lead` holds the cells before the numbers. A curve without a band leaves those cells empty.
std::string curve_rows(const std::string& lead, const Curve& curve) {
  std::string rows;
  for (const CurvePoint& point : curve) {
    rows += fmt::format(
        "{},{:.12g},{:.6g},{}\n", lead, point.x, point.y,
        point.high > point.low ? fmt::format("{:.6g},{:.6g}", point.low, point.high) : ",");
  }
  return rows;
}

std::string family_rows(const RunFamily& family, const std::string& settings, std::string_view by) {
  std::string rows;
  for (const NamedMetric& metric : kChartedMetrics) {
    const auto lead = [&](std::string_view run, std::string_view seed) {
      return fmt::format("{},{},{},{},{},{}", csv_text(family[0]->game), csv_text(settings),
                         csv_text(run), csv_text(seed), metric.key,
                         metric.key == "elo" ? csv_text(family[0]->scale) : "");
    };
    std::vector<Curve> curves;
    for (const TrainingRun* run : family) {
      Curve curve = curve_of(*run, by, std::string(metric.key));
      rows += curve_rows(lead(run->name, run->seed), curve);
      if (!curve.empty()) curves.push_back(std::move(curve));
    }
    if (curves.size() < 2) continue;
    rows += curve_rows(lead(fmt::format("mean of {}", curves.size()), ""),
                       mean_curve(curves, Band::Confidence));
  }
  return rows;
}

}  // namespace

std::map<std::string, std::vector<RunFamily>> families_by_game(
    const std::vector<TrainingRun>& runs) {
  std::map<std::string, std::vector<RunFamily>> games;
  for (const TrainingRun& run : runs) {
    std::vector<RunFamily>& families = games[run.game];
    const auto family = std::ranges::find_if(families, [&](const RunFamily& other) {
      return other[0]->settings == run.settings && other[0]->scale == run.scale;
    });
    (family == families.end() ? families.emplace_back() : *family).push_back(&run);
  }
  return games;
}

std::string telling_settings(const RunFamily& family, const std::vector<RunFamily>& families) {
  std::vector<std::string> telling;
  for (const auto& setting : family[0]->settings) {
    const bool shared = std::ranges::all_of(families, [&](const RunFamily& other) {
      const auto found = other[0]->settings.find(setting.first);
      return found != other[0]->settings.end() && found->second == setting.second;
    });
    if (!shared) telling.push_back(setting.first + " = " + setting.second);
  }
  return join(telling, ", ");
}

std::string_view progress_key(std::string_view text) {
  std::vector<std::string> known;
  for (const NamedMetric& progress : kProgressMetrics) {
    if (fold(text) == progress.key || fold(text) == fold(progress.name)) return progress.key;
    known.emplace_back(progress.key);
  }
  refuse_unknown("axis", text, known);
}

std::string curves_csv(const std::vector<TrainingRun>& runs, std::string_view by) {
  std::string text = fmt::format("{}{},value,low,high\n", kCurvesHeader, by);
  for (const auto& [game, families] : families_by_game(runs)) {
    for (const RunFamily& family : families) {
      text += family_rows(family, telling_settings(family, families), by);
    }
  }
  return text;
}

}  // namespace tablier
