#include "arena/gauge/gauge.hpp"

#include <doctest/doctest.h>

#include <algorithm>

#include "agents/catalogue.hpp"
#include "agents/reference/ladder.hpp"
#include "arena/ratings/anchoring.hpp"
#include "arena/ratings/elo.hpp"
#include "arena/store/results.hpp"
#include "arena/store/store.hpp"
#include "engine/catalogue.hpp"
#include "tests/arena/play/scripted.hpp"
#include "tests/arena/ranks.hpp"
#include "tests/support/checks.hpp"

namespace tablier::testing {
namespace {

const std::vector<double> kSimulatedRungs{100, 290, 460, 680, 850, 1000, 1230, 1400, 1470};

/// How the pairs of a simulated gauge come out.
struct PairModel {
  const char* name;
  double draws = 0;   ///< Between equals.
  double shared = 0;  ///< The share of pairs that an opening or the dice decide alike for both.
  double noise = 0;   ///< If set, scores are the expectation plus this, as with luck taken out.

  double score(double expected, Rng& rng) const {
    if (noise > 0) return expected + (noise * rng.normal());
    // Both are made from what would have been a win for one and a loss for the other.
    const double level = 2 * std::min(expected, 1 - expected);
    const double split = shared * level;
    if (rng.uniform() < split) return 0.5;
    const double rest = (expected - (split / 2)) / (1 - split);
    const double drawn = draws * 2 * std::min(rest, 1 - rest);
    const auto game = [&] {
      const double luck = rng.uniform();
      return luck < drawn ? 0.5 : luck < rest + (drawn / 2) ? 1.0 : 0.0;
    };
    return (game() + game()) / 2;
  }
};

ScaleRating simulated_gauge(double truth, const PairModel& model, const GaugeGoal& goal, Rng& rng) {
  LadderEstimate estimate(kSimulatedRungs, 1000);
  while (const std::optional<GaugeRound> round = estimate.next_round(goal)) {
    const double expected = score_of_elo(truth - kSimulatedRungs[round->rung]);
    for (int set = 0; set < round->sets; ++set)
      estimate.add(round->rung, model.score(expected, rng));
  }
  return estimate.rating();
}

Gauge gauge_of(const char* spec, const std::string& agent, const GaugeOptions& options,
               const WorkerPool& workers = WorkerPool(1)) {
  const GamePtr game = ladder_game(*load_game(spec));
  return gauge(game, load_player(game, agent), options, workers);
}

}  // namespace

TEST_CASE("gauge: its margins cover the truth 93 to 97% of the time, with the stopping rule") {
  constexpr int kGauges = 3000;
  const std::vector<std::pair<PairModel, GaugeGoal>> cases{
      {{"wins and losses"}, {.margin = 50}},
      {{"wins and losses"}, {.margin = 100}},
      {{"wins and losses, 60 games"}, {.margin = 0, .most_sets = 30}},
      {{"60% draws", 0.6}, {.margin = 50}},
      {{"30% draws, half the pairs split", 0.3, 0.5}, {.margin = 50}},
      {{"luck taken out", 0, 0, 0.15}, {.margin = 20}}};
  Rng rng(1);
  for (const auto& [model, goal] : cases) {
    int covered = 0;
    for (int i = 0; i < kGauges; ++i) {
      const double truth = 100 + (1370 * rng.uniform());
      const ScaleRating rating = simulated_gauge(truth, model, goal, rng);
      covered += std::abs(rating.elo - truth) <= rating.error ? 1 : 0;
    }
    INFO(std::string(model.name), ", margin ", goal.margin);
    const double share = 1.0 * covered / kGauges;
    CHECK(share >= 0.93);
    CHECK(share <= 0.97);
  }
}

TEST_CASE("gauge: past either end it gives a bound, which holds") {
  Rng rng(2);
  for (int i = 0; i < 50; ++i) {
    const ScaleRating strong = simulated_gauge(2200, {""}, {}, rng);
    CHECK(strong.sort == ScaleRating::Sort::Above);
    CHECK((strong.elo > 1470 && strong.elo < 2200));
    const ScaleRating weak = simulated_gauge(-600, {""}, {}, rng);
    CHECK(weak.sort == ScaleRating::Sort::Below);
    CHECK((weak.elo < 100 && weak.elo > -600));
  }
}

TEST_CASE("gauge: a rung gets its own rating, with two seats, four, or partners") {
  for (const char* game : {"moulin", "pachisi", "president", "chaupar"}) {
    CAPTURE(std::string(game));
    const Gauge result = gauge_of(game, "reference:rung=3", {.margin = 60});
    CHECK(result.rating->error <= 60);
    CHECK(std::abs(result.rating->elo - find_ladder(game)->rungs[2].elo) < 100);
  }
}

TEST_CASE("gauge: a bot that always forfeits is below the ladder, and that is said") {
  const GamePtr game = load_game("puluc");
  const Player broken =
      scripted_player(game, "broken", [](const Turn&, Move&) { throw Forfeit("a crash"); });
  const Gauge result = gauge(game, broken, {}, WorkerPool(1));
  CHECK(gauge_text(result) == Mentions{"broken is rated below "});
  CHECK(gauge_text(result) == Mentions{"by forfeit"});
  CHECK(gauge_json(result) == Mentions{R"("elo":null,"error":null,"above":null,"below":)"});
}

TEST_CASE("gauge: it depends on neither threads nor ranks, and a store resumes it") {
  const std::string alone = gauge_json(gauge_of("moulin", "greedy", {.margin = 0, .games = 60}));
  CHECK(alone == Mentions{R"("games":60,"ladder":"reference-moulin-1")"});
  std::string spread;
  on_ranks(2, [&](const WorkerPool& workers, int rank) {
    const Gauge result = gauge_of("moulin", "greedy", {.margin = 0, .games = 60}, workers);
    if (rank == 0) spread = gauge_json(result);
  });
  CHECK(spread == alone);

  Store store("");
  gauge_of("moulin", "greedy", {.margin = 0, .games = 26, .store = &store});
  CHECK(gauge_json(gauge_of("moulin", "greedy", {.margin = 0, .games = 60, .store = &store})) ==
        alone);
  Results results;
  add_stored_results(StoreReader(store), results);
  CHECK(results.tables().front().rows().size() == 60);
}

TEST_CASE("ratings: rungs put their opponents on the scale, and join their pools") {
  const std::vector<Rung>& rungs = find_ladder("moulin")->rungs;
  ResultTable table({.game = "moulin"});
  for (int game = 0; game < 4000; ++game) {
    table.add({{"Ann", "reference:rung=2"}}, Result::won_by(game % 4 == 0 ? 1 : 0));
    table.add({{"Bo", "reference:rung=9"}}, Result::won_by(game % 2));
  }
  const Ratings ratings = fit_ratings(table);
  REQUIRE(ratings.pools.size() == 1);
  const Pool& pool = ratings.pools[0];
  CHECK(pool.scale == "reference-moulin-1");
  CHECK(std::abs(*pool.find("Ann")->elo - rungs[1].elo - (400 * std::log10(3))) < 1);
  CHECK(std::abs(*pool.find("Bo")->elo - rungs[8].elo) < 1);
  CHECK(anchor_warnings(pool).empty());

  const Ratings own = fit_ratings(table, {.anchors = {{"Ann", 5}}});
  CHECK((own.pools.size() == 2 && own.pools[0].scale.empty()));
}

TEST_CASE("ratings: rungs that only score against each other get a warning") {
  ResultTable table({.game = "moulin"});
  for (int game = 0; game < 40; ++game) {
    table.add({{"reference:rung=1", "reference:rung=2"}}, Result::won_by(game % 2));
    table.add({{"Ann", rung_spec(1 + (game % 2))}}, Result::won_by(0));
  }
  CHECK(anchor_warnings(fit_ratings(table).pools[0]).size() == 2);
  CHECK(refusal([] { load_player(load_game("moulin"), "random:name=reference:rung=4"); }) ==
        Mentions{"the name of a rung"});
}

TEST_CASE("ratings: with four sides, a gauge's games give the same rating again") {
  for (const char* game : {"president", "pachisi"}) {
    Store store("");
    const Gauge result = gauge_of(game, "greedy", {.margin = 0, .games = 200, .store = &store});
    Results results;
    add_stored_results(StoreReader(store), results);
    CHECK(std::abs(*fit_ratings(results).pools[0].find("greedy")->elo - result.rating->elo) < 1);
  }
}

TEST_CASE("ratings: an anchor that loses nearly everything gets a warning, with what to use") {
  ResultTable table({.game = "moulin"});
  for (int game = 0; game < 100; ++game) {
    table.add({{"Ann", "random"}}, Result::won_by(game == 0 ? 1 : 0));
    table.add({{"Ann", "Bo"}}, Result::won_by(game % 2));
  }
  const auto warnings = [&](const char* anchor) {
    return anchor_warnings(fit_ratings(table, {.anchors = {{anchor, 0}}}).pools[0]);
  };
  REQUIRE(warnings("random").size() == 1);
  CHECK(warnings("random")[0] == Mentions{"random lost nearly everything"});
  CHECK(warnings("random")[0] == Mentions{"Anchor on Bo instead, or use"});
  CHECK(warnings("Bo").empty());
}

}  // namespace tablier::testing
