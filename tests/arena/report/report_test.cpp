#include <sys/stat.h>

#include "arena/report/axis.hpp"
#include "arena/report/curves.hpp"
#include "arena/report/html.hpp"
#include "arena/report/pages.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/places.hpp"

namespace tablier::testing {
namespace {

TrainingRun written_run(const std::string& config, const std::string& metrics) {
  const Scratch scratch;
  ::mkdir(scratch.path("my run").c_str(), 0700);
  scratch.write("my run/config.toml", config + "game = \"puluc:pieces=3\"\n[net]\nseed = 9\n");
  scratch.write("my run/metrics.jsonl", metrics);
  return read_training_run(scratch.path("my run/"));
}

int times_in(const std::string& text, std::string_view part) {
  int times = 0;
  for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++times;
  return times;
}

TEST_CASE("report: a name stays text, and the page loads nothing") {
  ResultTable table({"<i>game"});
  table.add(std::vector<std::string>{"<script>'\"&", "b"}, Result::won_by(0));
  const std::string page = html_page("</title>", ratings_html(fit_ratings(table)));
  CHECK(page == Mentions{"&#60;script&#62;&#39;&#34;&#38;"});
  for (const char* part : {"<script", "<i>", "src=", "url(", "//", "nan"})
    CHECK(times_in(page, part) == 0);
  CHECK(times_in(page, "</title>") == 1);
  CHECK(times_in(page, "class='bar'") == 2);
  CHECK(page == Mentions{"against b: 1 won, 0 drawn, 0 lost'>100<"});
  CHECK(page == Mentions{"Agents by games"});
  CHECK(times_in(ratings_html(fit_ratings(table, {.plain = true})), "class='bar'") == 0);
}

TEST_CASE("report: an axis has round ticks, even for one value") {
  CHECK(Axis(3, 97, 5, true).ticks() == std::vector<double>{0, 20, 40, 60, 80, 100});
  CHECK(Axis(3, 97, 5, false).ticks() == std::vector<double>{20, 40, 60, 80});
  CHECK(Axis(0.1, 0.3, 4, true).label(0.15) == "0.15");
  CHECK(Axis(0, 5e4, 4, true).label(2e4) == "20k");
  CHECK(Axis(7, 7, 4, false).place(7) == doctest::Approx(0.5));
}

TEST_CASE("report: a run is read up to its torn last line") {
  const TrainingRun run = written_run(
      "seed = 4\n",
      "{\"generation\":1,\"seat_shares\":[0.25,0.75],\"best\":true,\"elo\":null}\n{\"gen");
  CHECK(run.name == "my run");
  CHECK(run.game == "puluc:pieces=3");
  CHECK(run.seed == "4");
  CHECK(run.generations ==
        std::vector<RunMetrics>{
            {{"generation", 1}, {"seat_shares.0", 0.25}, {"seat_shares.1", 0.75}, {"best", 1}}});
  CHECK(refusal([] { written_run("", "{}\n{\"gen\n{}\n"); }) == Mentions{"metrics.jsonl:2: "});
  CHECK(refusal([] { read_training_run(Scratch().path("")); }) == Mentions{"no config.toml"});
}

TEST_CASE("report: only runs that differ in nothing but seed and version get a band") {
  const TrainingRun one =
      written_run("seed = 1\nversion = \"a\"\nrate = 1\n", R"({"games":1,"entropy":1})");
  const TrainingRun two =
      written_run("seed = 2\nversion = \"b\"\nrate = 1\n", R"({"games":1,"entropy":2})");
  const TrainingRun other = written_run("seed = 1\nrate = 2\n", R"({"games":1,"entropy":3})");
  CHECK(times_in(runs_html({one, two}), "class='band'") == 1);
  CHECK(times_in(runs_html({one, other}), "class='band'") == 0);
  CHECK(runs_html({one, two, other}) == Mentions{"rate = 2"});
}

TEST_CASE("report: a setting is its value, without its comment or its spelling") {
  const TrainingRun one = written_run("rate = 0.001  # the first\nagents = ['a#b', 'c']\n", "");
  const TrainingRun two = written_run("rate = 1e-3\nagents = [\n  \"a#b\",\n  \"c\"]\n", "");
  CHECK(one.settings.at("rate") == "0.001");
  CHECK(one.settings.at("agents") == "[\"a#b\", \"c\"]");
  CHECK((one.settings == two.settings));
  CHECK(written_run("seed = '18446744073709551615'\n", "").seed == "18446744073709551615");
  CHECK(refusal([] { written_run("\nrate =\n", ""); }) == Mentions{"config.toml:2: "});
}

TEST_CASE("report: the mean of curves is taken where all of them reach") {
  const Curve mean = mean_curve({{{0, 0}, {4, 8}}, {{1, 4}, {2, 0}}});
  REQUIRE(mean.size() == 2);
  CHECK((mean[0].x == 1 && mean[0].y == 3 && mean[0].low == 2 && mean[0].high == 4));
  CHECK((mean[1].x == 2 && mean[1].y == 2 && mean[1].low == 0 && mean[1].high == 4));
  CHECK(thinned({{0, 0}, {1, 2}, {2, 4}, {3, 8}}, 2)[1].y == 6);
}

TEST_CASE("report: a run that has left the ladder shows its bound, not an older rating") {
  const std::string page =
      runs_html({written_run("", "{\"elo\":1200,\"elo_error\":30}\n{\"elo_above\":1500}\n")});
  CHECK(page == Mentions{"<td>above 1500</td>"});
}

TEST_CASE("report: the band over seeds is Student's 95% interval, or their margins if wider") {
  const auto band = [](const std::vector<double>& heights, double margin) {
    std::vector<Curve> curves;
    curves.reserve(heights.size());
    for (const double y : heights) curves.push_back({{0, y, y - margin, y + margin}});
    const CurvePoint mean = mean_curve(curves, Band::Confidence)[0];
    return mean.high - mean.y;
  };
  // From tables of t: 4.303 with 2 degrees of freedom, and 2.306 with 8.
  CHECK(band({9, 10, 11}, 0) == doctest::Approx(4.303 / std::sqrt(3)));
  CHECK(band({9, 9, 9, 9, 10, 11, 11, 11, 11}, 0) == doctest::Approx(2.306 / 3).epsilon(0.001));
  CHECK(band({10, 10, 10, 10}, 30) == doctest::Approx(15));
}

}  // namespace
}  // namespace tablier::testing
