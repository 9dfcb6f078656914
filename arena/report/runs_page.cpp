#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "arena/ratings/wording.hpp"
#include "arena/report/chart.hpp"
#include "arena/report/families.hpp"
#include "arena/report/html.hpp"
#include "arena/report/pages.hpp"
#include "engine/support/progress.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace {

/// The last value that a run has of a metric.
const double* latest_metric(const TrainingRun& run, std::string_view key) {
  for (std::size_t i = run.generations.size(); i-- > 0;) {
    const auto found = run.generations[i].find(key);
    if (found != run.generations[i].end()) return &found->second;
  }
  return nullptr;
}

/// A bound, which has no place on a curve, shows here.
std::string last_rating(const TrainingRun& run) {
  for (std::size_t i = run.generations.size(); i-- > 0;) {
    const RunMetrics& line = run.generations[i];
    const auto value = [&](const char* key) {
      return line.contains(key) ? std::clamp(line.find(key)->second, -1e9, 1e9) : 0;
    };
    if (line.contains("elo_above")) return fmt::format("above {:.0f}", value("elo_above"));
    if (line.contains("elo_below")) return fmt::format("below {:.0f}", value("elo_below"));
    if (!line.contains("elo")) continue;
    return fmt::format("<span title='{}'>{:.0f}</span> <small>±{:.0f}</small>",
                       html_text(run.scale), value("elo"), value("elo_error"));
  }
  return "";
}

std::string run_cells(const TrainingRun& run) {
  const auto latest = [&](std::string_view key) {
    const double* value = latest_metric(run, key);
    return value == nullptr ? 0 : std::clamp(*value, -1e9, 1e15);
  };
  return fmt::format("<td>{}</td><td>{:.0f}</td><td>{}</td><td>{}</td><td>{}</td>",
                     html_text(run.seed), latest("generation"), short_number(latest("games")),
                     short_duration(std::clamp(latest("seconds"), 0.0, 1e9)), last_rating(run));
}

std::string runs_table(const std::vector<RunFamily>& families) {
  std::string html = fmt::format(
      "<div class='scroll'><table class='list'><thead><tr><th class='name'>run</th><th>seed</th>"
      "<th>generations</th><th>games</th><th>time</th><th>last Elo</th>{}</tr></thead><tbody>\n",
      families.size() > 1 ? "<th class='name'>differs in</th>" : "");
  int colour = 0;
  for (const RunFamily& family : families) {
    for (const TrainingRun* run : family) {
      html += fmt::format("<tr><th class='name'><span class='key' style='{}'></span>{}</th>{}",
                          colour_style(colour), html_text(run->name), run_cells(*run));
      if (run == family[0] && families.size() > 1) {
        html += fmt::format("<td class='text' rowspan='{}'>{}</td>", family.size(),
                            html_text(telling_settings(family, families)));
      }
      html += "</tr>\n";
    }
    ++colour;
  }
  return html + "</tbody></table></div>\n";
}

/// Nothing for a metric that is always 0, such as draws in a game without them. Given a `scale`,
/// only the runs that are rated on it.
std::vector<Trace> metric_traces(const std::vector<RunFamily>& families, std::string_view x,
                                 const std::string& y, const std::string* scale = nullptr) {
  constexpr std::size_t kMostPoints = 150;
  std::vector<Trace> traces;
  bool all_zero = y != "elo";
  int colour = 0;
  for (const RunFamily& family : families) {
    std::vector<Curve> curves;
    for (const TrainingRun* run : family) {
      Curve curve = curve_of(*run, x, y);
      if (curve.empty() || (scale != nullptr && run->scale != *scale)) continue;
      all_zero = all_zero && std::ranges::count(curve, 0.0, &CurvePoint::y) == std::ssize(curve);
      curves.push_back(std::move(curve));
    }
    for (const Curve& curve : curves) {
      traces.push_back({thinned(curve, kMostPoints), colour, curves.size() > 1});
    }
    if (curves.size() > 1) {
      traces.push_back({thinned(mean_curve(curves, Band::Confidence), kMostPoints), colour});
    }
    ++colour;
  }
  return all_zero ? std::vector<Trace>{} : traces;
}

std::string charts_html(const std::vector<RunFamily>& families, const NamedMetric& progress) {
  double seconds = 0;
  bool many_seats = false;
  std::set<std::string> scales;
  for (const RunFamily& family : families) {
    for (const TrainingRun* run : family) {
      if (const double* last = latest_metric(*run, progress.key))
        seconds = std::max(seconds, *last);
      scales.insert(run->scale);
      many_seats = many_seats || latest_metric(*run, "seat_shares.2") != nullptr;
    }
  }
  ChartStyle style{.title = "", .x_name = std::string(progress.name)};
  if (progress.key.ends_with("seconds")) {
    style.x_unit = seconds > 3 * 3600 ? 3600 : seconds > 180 ? 60 : 1;
    style.x_name = style.x_unit == 3600 ? "hours" : style.x_unit == 60 ? "minutes" : "seconds";
    if (progress.key != "seconds") style.x_name = "CPU " + style.x_name;
  }
  std::string html;
  for (const NamedMetric& metric : kChartedMetrics) {
    if (metric.key == "seat_shares.1" && !many_seats) continue;
    style.title = metric.name;
    style.wide = metric.key == "elo";
    if (!style.wide) {
      html += chart_html(style, metric_traces(families, progress.key, std::string(metric.key)));
      continue;
    }
    for (const std::string& scale : scales) {
      style.title = scale.empty() ? "Elo" : "Elo, on the scale " + scale;
      html += chart_html(style, metric_traces(families, progress.key, "elo", &scale));
    }
  }
  if (html.empty()) html = html_notes({fmt::format("No run here counts its {}.", progress.name)});
  return fmt::format("<div class='charts by-{}'>\n{}</div>\n", progress.key, html);
}

std::string game_section(const std::string& game, const std::vector<RunFamily>& families) {
  std::int64_t runs = 0;
  std::set<std::string> notes;
  for (const RunFamily& family : families) {
    runs += std::ssize(family);
    notes.insert(
        family.size() > 1
            ? "Runs that differ only in seed share a colour: the thick line is their mean, "
              "and the band is its 95% confidence interval."
            : "The band around a single run's Elo is its 95% margin, and a ring marks "
              "each new best network.");
    if (family[0]->scale != families[0][0]->scale) {
      notes.insert("Ratings on different scales don't compare, so each scale has its own chart.");
    }
    if (family[0]->scale.find(" = 0") != std::string::npos) {
      notes.insert(
          "A run that rates itself against its own anchors and older networks may rank wrongly "
          "beside another. To compare runs, gauge their networks or enter them in a tournament.");
    }
  }
  std::string html = fmt::format("<section><h2>{} <small>{}</small></h2>\n{}{}", html_text(game),
                                 counted(runs, "run"), runs_table(families),
                                 html_notes({notes.begin(), notes.end()}));
  for (const NamedMetric& progress : kProgressMetrics) html += charts_html(families, progress);
  return html + "</section>\n";
}

}  // namespace

std::string runs_html(const std::vector<TrainingRun>& runs, std::string_view by) {
  // Radio buttons and the style sheet switch the axis, so the page needs no script.
  std::string html;
  for (const NamedMetric& progress : kProgressMetrics) {
    html += fmt::format(
        "<input type='radio' name='axis' id='by-{0}'{1}><label for='by-{0}'>by {2}</label>\n",
        progress.key, progress.key == by ? " checked" : "", progress.name);
  }
  for (const auto& [game, families] : families_by_game(runs)) {
    html += game_section(game, families);
  }
  return html;
}

}  // namespace tablier
