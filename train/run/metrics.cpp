#include "train/run/metrics.hpp"

#include <algorithm>

#include "arena/gauge/gauge.hpp"
#include "engine/support/error.hpp"
#include "engine/support/json.hpp"
#include "engine/support/json_shape.hpp"
#include "engine/support/text.hpp"

namespace tablier {

namespace {

double short_form(double number) { return to_real(fmt::format("{:.6g}", number)).value_or(0); }

double to_the_millisecond(double seconds) { return std::round(seconds * 1000) / 1000; }

void add_rating(Json& line, const NetworkRating& rating) {
  line[elo_key(rating.bound)] = short_form(rating.elo);
  if (rating.bound == ScaleRating::Sort::Rating) line["elo_error"] = short_form(rating.error);
  line["best"] = rating.best;
  line["scale"] = rating.scale;
  line["rating_games"] = rating.games;
  line["rating_seconds"] = to_the_millisecond(rating.seconds);
}

/// Where the last line starts.
std::size_t last_start(std::string_view lines) {
  return lines.size() < 2 ? 0 : lines.rfind('\n', lines.size() - 2) + 1;
}

Json parse_metrics(std::string_view line) {
  at_place("a line of metrics", [&] { check_json_shape(line); });
  return Json::parse(line, nullptr, false);
}

}  // namespace

std::string NetworkRating::text() const { return rating_text({bound, elo, error}); }

const char* elo_key(ScaleRating::Sort bound) {
  using enum ScaleRating::Sort;
  return bound == Rating ? "elo" : bound == Above ? "elo_above" : "elo_below";
}

std::string metrics_line(const Counters& counters, const GenerationReport& report, int seats) {
  const auto share = [](double part, double whole) {
    return short_form(whole > 0 ? part / whole : 0);
  };
  const PlayCounts& played = report.played;
  std::vector<double> seat_shares(seats);
  for (Seat seat = 0; seat < seats; ++seat) {
    seat_shares[seat] = share(played.scores[seat], played.finished * seats / 2.0);
  }
  Json line{{"generation", counters.generation},
            {"seconds", to_the_millisecond(counters.seconds)},
            {"cpu_seconds", to_the_millisecond(counters.cpu_seconds)},
            {"games", counters.games},
            {"samples", counters.samples},
            {"steps", counters.steps},
            {"value_loss", short_form(report.losses.value)},
            {"policy_loss", short_form(report.losses.policy)},
            {"extra_loss", short_form(report.losses.extra)},
            {"entropy", short_form(report.losses.entropy)},
            {"learning_rate", short_form(report.learning_rate)},
            {"mean_plies", share(played.plies, played.games)},
            {"draw_share", share(played.draws, played.finished)},
            {"cut_share", share(played.games - played.finished, played.games)},
            {"seat_shares", seat_shares},
            {"games_per_second", share(played.games, report.seconds)},
            {"simulations_per_second", share(played.simulations, report.seconds)},
            {"trained_per_second", share(report.trained, report.seconds)},
            {"play_seconds", short_form(played.seconds)},
            {"longest_game_seconds", short_form(played.longest_seconds)},
            {"learning_seconds", short_form(report.learning_seconds)},
            {"learning_span_seconds", short_form(report.learning_span)}};
  if (counters.simulations) line["simulations"] = *counters.simulations;
  if (report.rating) add_rating(line, *report.rating);
  return json_text(line) + "\n";
}

bool ends_unrated(std::string_view lines) {
  const Json last = parse_metrics(lines.substr(last_start(lines)));
  return last.is_object() && !last.contains("elo") && !last.contains("scale");
}

void rate_last_line(std::string& lines, const NetworkRating& rating) {
  const std::size_t start = last_start(lines);
  Json last = parse_metrics(std::string_view(lines).substr(start));
  add_rating(last, rating);
  lines.resize(start);
  lines += json_text(last) + "\n";
}

std::optional<NetworkRating> best_rating(std::string_view lines) {
  const std::size_t found = lines.rfind("\"best\":true");
  if (found == std::string_view::npos) return std::nullopt;
  lines = lines.substr(0, lines.find('\n', found));
  const Json line = parse_metrics(lines.substr(lines.rfind('\n') + 1));
  const auto number = [&](const char* key) {
    return line.contains(key) && line[key].is_number() ? std::optional(line[key].get<double>())
                                                       : std::nullopt;
  };
  using enum ScaleRating::Sort;
  for (const ScaleRating::Sort bound : {Rating, Above, Below}) {
    if (const std::optional<double> elo = number(elo_key(bound))) {
      return NetworkRating{*elo, number("elo_error").value_or(0), true, bound};
    }
  }
  return std::nullopt;
}

std::vector<TensorBoardScalar> metric_scalars(std::string_view lines, double began) {
  std::vector<TensorBoardScalar> scalars;
  for (const std::string_view text : split(lines, '\n')) {
    const Json line = parse_metrics(text);
    if (!line.is_object()) continue;
    const auto count = [&](const char* key) {
      const auto found = line.find(key);
      const bool known = found != line.end() && found->is_number();
      return known ? std::clamp(found->get<double>(), 0.0, 1e18) : 0.0;
    };
    const auto add = [&](const std::string& tag, const Json& value) {
      if (!value.is_number()) return;
      scalars.push_back({.wall_time = began + count("seconds"),
                         .step = static_cast<std::int64_t>(count("generation")),
                         .tag = tag,
                         .value = value.get<float>()});
    };
    for (const auto& item : line.items()) {
      if (item.key() != "generation") add(item.key(), item.value());
      for (std::size_t i = 0; item.value().is_array() && i < item.value().size(); ++i) {
        add(fmt::format("{}/{}", item.key(), i), item.value()[i]);
      }
    }
  }
  return scalars;
}

}  // namespace tablier
