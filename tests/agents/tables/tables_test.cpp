#include "agents/tables/tables.hpp"

#include "agents/catalogue.hpp"
#include "agents/tables/store.hpp"
#include "engine/catalogue.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/places.hpp"

namespace tablier::testing {
namespace {

/// A table of lontu-holo with two seeds, written and read back.
struct StoredRings {
  GamePtr game = load_game("lontu-holo:seeds=2");
  std::shared_ptr<const exact::Solution> solution = [this] {
    const Scratch scratch;
    const TableFile file = TableFile::required_for(*game, scratch.path("tables")).front();
    file.make(1);
    return file.open();
  }();
  Tables tables{game, solution, "rings"};

  /// Positions from random games in which the mover has that payoff.
  std::vector<State> positions(double payoff, int least_plies) const {
    std::vector<State> found;
    Rng rng(3);
    for (State state = game->initial(); found.size() < 30;) {
      const exact::Verdict verdict = solution->verdict(state, state.actor()).value();
      if (verdict.payoff == payoff && verdict.plies >= least_plies) found.push_back(state);
      game->play(state, game->random_move(state, rng), state);
      if (state.over() || state.plies > 100) state = game->initial();
    }
    return found;
  }

  /// Plays to the end, `mover` first.
  State finish(const State& start, Agent& mover, Agent& other) const {
    Playthrough playthrough(*game, start);
    while (!playthrough.state().over()) {
      Agent& agent = playthrough.state().actor() == start.actor() ? mover : other;
      playthrough.play(agent.choose(Turn(playthrough)));
    }
    return playthrough.state();
  }
};

TEST_CASE("perfect: a won game is finished in the table's plies, against the longest defence") {
  const StoredRings rings;
  const auto perfect = rings.tables.perfect_agent();
  for (const State& start : rings.positions(1, 9)) {
    const State end = rings.finish(start, *perfect, *perfect);
    CHECK(rings.game->payoff(end)[start.actor()] == 1);
    CHECK(end.plies - start.plies == rings.solution->verdict(start, 0)->plies);
  }
}

TEST_CASE("tables: a wrapped random agent wins won games and loses no drawn one") {
  const StoredRings rings;
  const auto perfect = rings.tables.perfect_agent();
  const auto wrapped = rings.tables.wrap(load_player(rings.game, "random").make());
  for (const double payoff : {1.0, 0.5}) {
    for (const State& start : rings.positions(payoff, 0)) {
      CHECK(rings.game->payoff(rings.finish(start, *wrapped, *perfect))[start.actor()] == payoff);
    }
  }
}

TEST_CASE("tables: a wrapped evaluator knows wins, losses and draws") {
  const StoredRings rings;
  const auto evaluator = rings.tables.wrap(hand_written_evaluator(*rings.game))->clone();
  for (const double payoff : {0.0, 0.5, 1.0}) {
    for (const State& state : rings.positions(payoff, 0)) {
      CHECK(std::abs(evaluator->values(state)[state.actor()] - payoff) < 0.02);
      CHECK(std::abs((evaluator->lead(state) / 40) + 0.5 - payoff) < 0.02);
    }
  }
}

TEST_CASE("tables: without a table, what is wrapped comes back as it is") {
  const GamePtr game = load_game("fidchell");
  const Tables tables = cached_tables(game);
  std::unique_ptr<Evaluator> evaluator = hand_written_evaluator(*game);
  const Evaluator* before = evaluator.get();
  CHECK(tables.name().empty());
  CHECK(tables.wrap(std::move(evaluator)).get() == before);
}

}  // namespace
}  // namespace tablier::testing
