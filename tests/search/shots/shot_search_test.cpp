#include "search/shots/shot_search.hpp"

#include <cmath>
#include <set>

#include "engine/catalogue.hpp"
#include "tests/support/checks.hpp"

namespace tablier::shots_test {
namespace {

struct Bench {
  Bench(std::string_view spec, std::string_view position)
      : game(load_game(spec)),
        playthrough(*game, game->parse_position(position)),
        searcher(make_shot_search(*game, hand_written_evaluator(*game))) {}

  Analysis search(const Limits& limits, int lines = 1, std::uint64_t seed = 1) const {
    searcher->reset(seed);
    return searcher->search(Turn(playthrough), limits, lines);
  }

  /// The mean of `measure` where the discs rest, over errors that the search has not seen.
  double mean(Move shot, int tries, const auto& measure) const {
    const State aimed = game->after(playthrough.state(), shot);
    Rng rng(99);
    double sum = 0;
    for (int i = 0; i < tries; ++i) {
      sum += measure(game->after(aimed, game->chance()->sample(aimed, rng)));
    }
    return sum / tries;
  }

  /// How often the shot wins the game at once.
  double wins(Move shot) const {
    return mean(shot, 10000, [&](const State& rest) {
      return rest.over() && game->payoff(rest)[playthrough.state().actor()] == 1 ? 1 : 0;
    });
  }

  GamePtr game;
  Playthrough playthrough;
  std::unique_ptr<Searcher> searcher;
};

TEST_CASE("shots: the chance of the last bed, and its value, are those of the normal law") {
  // Bed 9 takes a coin within 3.175 mm of 344.875, where the hand errs by 2% of that.
  const double best = std::erf(3.175 / (0.02 * 344.875) / std::sqrt(2));
  const Bench bench("shove-hapenny", "turn=1:left=0/1:marks=123456789/12345678");
  const Candidate found = bench.search({.nodes = 100000}).candidates.front();
  // Making it draws the game.
  CHECK(std::abs(found.value - (best / 2)) < 0.015);
  CHECK(std::abs(Shot::from_move(found.move).distance - 34488) < 300);
}

TEST_CASE("shots: a shot is judged by its mean over the noise, not by its perfect course") {
  // Any point wins. Aimed at the overhang it would score 3, but fall off two times in five.
  const Bench bench("shuffleboard", "turn=1:score=9/9:left=0/1");
  CHECK(bench.wins(bench.search({.nodes = 20000}).candidates.front().move) > 0.9);
}

TEST_CASE("shots: with a perfect hand it finds a narrow winning shot") {
  // White's overhanging disc must go off, and Black's must stay and score.
  const Bench bench("shuffleboard:noise=0", "turn=1:score=9/9:left=0/1:discs=W200/3990,W60/3750");
  const Candidate found = bench.search({.nodes = 2000}).candidates.front();
  CHECK(found.value == 1);
  CHECK(bench.wins(found.move) == 1);
}

TEST_CASE("shots: any limit is kept exactly and gives legal, distinct shots, best first") {
  for (const char* spec : {"palet-glisse", "palet-glisse:noise=0"}) {
    const Bench bench(spec, "turn=1:discs=W250/1950");
    for (const std::int64_t nodes : {1, 2, 7, 63, 255, 256, 5000, 12000}) {
      const Analysis analysis = bench.search({.nodes = nodes}, 6);
      CHECK(analysis.nodes == nodes);
      REQUIRE(!analysis.candidates.empty());
      CHECK((nodes < 63 || analysis.candidates.size() == 6));
      std::set<Move> seen;
      float above = 1;
      for (const Candidate& candidate : analysis.candidates) {
        CHECK(bench.game->shots()->space().contains(Shot::from_move(candidate.move)));
        CHECK((seen.insert(candidate.move).second && candidate.value <= above));
        above = candidate.value;
      }
    }
  }
}

TEST_CASE("shots: a small search finds better shots each time that its tries are doubled") {
  const Bench bench("palet-glisse", "turn=1:left=2/3:discs=W250/1950,W200/1700,B100/1800");
  const auto evaluator = hand_written_evaluator(*bench.game);
  const auto value = [&](const State& rest) {
    return values_or_payoff(*bench.game, *evaluator, rest)[1];
  };
  double with_half = 0;
  for (const std::int64_t nodes : {16, 32, 64, 128}) {
    double total = 0;
    for (int seed = 0; seed < 1000; ++seed) {
      const Move shot = bench.search({.nodes = nodes}, 1, seed).candidates.front().move;
      total += bench.mean(shot, 50, value);
    }
    CHECK_MESSAGE(total > with_half, nodes);
    with_half = total;
  }
}

TEST_CASE("shots: a seed fixes the shot") {
  const Bench bench("shuffleboard", "start");
  const Move first = bench.search({.nodes = 500}, 1, 5).candidates.front().move;
  CHECK(bench.search({.nodes = 500}, 1, 6).candidates.front().move != first);
  CHECK(bench.search({.nodes = 500}, 1, 5).candidates.front().move == first);
}

TEST_CASE("shots: the stop flag and a spent clock end the search with an answer") {
  const Bench bench("shuffleboard", "start");
  const std::atomic<bool> stop = true;
  Turn turn(bench.playthrough);
  turn.stop = &stop;
  CHECK(bench.searcher->search(turn, {.seconds = 1000}, 1).nodes == 1);
  CHECK(bench.search({.seconds = 1e-9}).candidates.size() == 1);
}

}  // namespace
}  // namespace tablier::shots_test
