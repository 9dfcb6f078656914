#include <algorithm>
#include <cmath>

#include "engine/catalogue.hpp"
#include "search/exact/solution.hpp"
#include "tests/support/checks.hpp"

namespace tablier::testing {
namespace {

/// A game with its table, made in memory.
struct Solved {
  explicit Solved(std::string_view spec, const exact::SolveOptions& options = {})
      : game(load_game(spec)), index(game->info().entry.index(*game)) {
    solution = exact::open_solution(*game, index, exact::solve(*game, *index, options));
  }

  exact::Verdict at(std::string_view position) const {
    const State state = game->parse_position(position);
    return solution->verdict(state, game->mover(state)).value();
  }

  GamePtr game;
  std::shared_ptr<const PositionIndex> index;
  std::shared_ptr<const exact::Solution> solution;
};

const Solved& solved_rings() {
  static const Solved kSolved("lontu-holo:seeds=2");
  return kSolved;
}

/// By plain search: whether the game must end within `plies`, won by the mover if that is odd and
/// lost if it is even.
bool ends_within(const Game& game, const State& state, int plies) {
  if (state.over()) return state.ending == Ending::Rules && plies % 2 == 0;
  if (plies == 0) return false;
  MoveList moves;
  game.moves(state, moves);
  for (const Move move : moves) {
    const bool ends = ends_within(game, game.after(state, move), plies - 1);
    if (ends == (plies % 2 == 1)) return ends;
  }
  return plies % 2 == 0;
}

/// Compares the table with a search `depth` plies deep along random games, and checks that each
/// entry is one ply more than its best move's, which proves the longer ones by induction.
void check_against_search(const Solved& solved, int depth, int positions) {
  const Game& game = *solved.game;
  Rng rng(1);
  int found = 0;
  int faults = 0;
  State state = solved.solution->opening(rng);
  for (int i = 0; i < positions; ++i) {
    const exact::Verdict verdict = solved.solution->verdict(state, state.actor()).value();
    int plies = 1;
    while (plies <= depth && !ends_within(game, state, plies)) ++plies;
    const bool in_sight = verdict.payoff != 0.5 && verdict.plies <= depth;
    found += in_sight ? 1 : 0;
    faults += plies == (in_sight ? verdict.plies : depth + 1) ? 0 : 1;
    const exact::Verdict best = solved.solution->rate_moves(state).at(0).verdict;
    const bool follows = verdict.payoff == 0.5 || verdict.plies == best.plies + 1;
    faults += follows && verdict.payoff == best.payoff ? 0 : 1;
    game.play(state, game.random_move(state, rng), state);
    // Endgames start afresh before a draw rule comes in sight.
    const int longest = solved.index->info().whole_game ? 100 : 3;
    if (state.over() || state.plies >= longest) state = solved.solution->opening(rng);
  }
  CHECK(faults == 0);
  CHECK(found > 0);
}

TEST_CASE("solve: lontu-holo with two seeds has 2,942,714 positions, 2,724,756 of them drawn") {
  const exact::Tablebase::Summary& summary = solved_rings().solution->table().summary;
  CHECK(summary.positions == 2'942'714);
  CHECK(summary.positions - summary.won - summary.lost == 2'724'756);
  CHECK(solved_rings().at("start").payoff == 0.5);
}

TEST_CASE("solve: the index of the full lontu-holo has 1,950,025,589 positions") {
  const GamePtr game = load_game("lontu-holo");
  const auto index = game->info().entry.index(*game);
  const auto& pairs = dynamic_cast<const PairIndex&>(*index);
  std::int64_t positions = 0;
  for (int level = 0; level < pairs.levels(); ++level) {
    positions += std::int64_t{pairs.sides(level)} * pairs.sides(pairs.levels() - 1 - level);
  }
  CHECK(positions == 1'950'025'589);
}

TEST_CASE("solve: sweeps over bit matrices agree with plain search") {
  check_against_search(solved_rings(), 5, 600);
}

TEST_CASE("solve: retrograde analysis agrees with plain search") {
  check_against_search(Solved("dames", {.pieces = 3}), 5, 900);
  check_against_search(Solved("awithlaknannai", {.pieces = 4}), 7, 600);
  check_against_search(Solved("awithlaknannai:board=kolowis", {.pieces = 3}), 6, 600);
  check_against_search(Solved("alquerque", {.pieces = 4}), 5, 600);
  check_against_search(Solved("moulin", {.pieces = 6}), 3, 90);
  check_against_search(Solved("moulin:flying=false", {.pieces = 7}), 5, 300);
}

TEST_CASE("solve: a table is the same on any number of threads") {
  const auto same = [](const Solved& one, const Solved& other) {
    return one.solution->table().sections == other.solution->table().sections;
  };
  CHECK(same(solved_rings(), Solved("lontu-holo:seeds=2", {.threads = 3})));
  CHECK(same(Solved("awithlaknannai", {.pieces = 5}),
             Solved("awithlaknannai", {.threads = 3, .pieces = 5})));
}

TEST_CASE("solve: an endgame table says nothing of more pieces than it has") {
  const Solved solved("dames", {.pieces = 2});
  CHECK(solved.at("W:W28:B23").payoff == 1);
  CHECK(solved.at("B:WK46:BK4").payoff == 0.5);
  CHECK(!solved.solution->verdict(solved.game->parse_position("W:W28,29:B3"), 0));
  CHECK(!solved.solution->verdict(solved.game->initial(), 0));
}

TEST_CASE("solve: puluc with two and three pieces has the known positions and values") {
  const Solved two("puluc:pieces=2");
  CHECK(two.solution->table().summary.positions == 3982);
  CHECK(std::abs(two.at("start").payoff - 0.5045901) < 1e-7);
  const Solved three("puluc:pieces=3");
  CHECK(three.solution->table().summary.positions == 76'494);
  CHECK(std::abs(three.at("start").payoff - 0.5087520) < 1e-7);
}

/// Seat 0's payoff by plain expectimax, which takes `guess` for games that go on past `throws`.
double expectimax_bound(const Game& game, const State& state, int throws, double guess) {
  if (state.over()) return game.payoff(state)[0];
  if (throws == 0) return guess;
  OutcomeList outcomes;
  game.chance()->outcomes(state, outcomes);
  double mean = 0;
  for (const Outcome& outcome : outcomes) {
    const State thrown = game.after(state, outcome.move);
    MoveList moves;
    game.moves(thrown, moves);
    double best = thrown.actor() == 0 ? 0 : 1;
    for (const Move move : moves) {
      const double value = expectimax_bound(game, game.after(thrown, move), throws - 1, guess);
      best = thrown.actor() == 0 ? std::max(best, value) : std::min(best, value);
    }
    mean += outcome.probability * best;
  }
  return mean;
}

TEST_CASE("solve: value iteration lies between the bounds of plain expectimax") {
  const Solved solved("puluc:pieces=1");
  const State start = solved.game->initial();
  const double least = expectimax_bound(*solved.game, start, 8, 0);
  const double most = expectimax_bound(*solved.game, start, 8, 1);
  CHECK(most - least < 0.6);
  CHECK(solved.at("start").payoff > least);
  CHECK(solved.at("start").payoff < most);
}

TEST_CASE("solve: one side of hounds-and-jackals needs 39.5717 turns") {
  const Solved solved("hounds-and-jackals");
  CHECK(std::abs(solved.solution->headline()->worth + 39.5717) < 5e-5);
  // A last peg on 29 waits for a 1, which comes once in four. The first of two such wins 4 in 7.
  const auto& lanes = dynamic_cast<const DiceIndex&>(*solved.index);
  const exact::Verdict last = solved.solution->verdict(lanes.state(bit(29), bit(29)), 0).value();
  CHECK(std::abs(last.worth + 4) < 1e-7);
  CHECK(std::abs(last.payoff - (4.0 / 7)) < 1e-4);
}

TEST_CASE("solve: backgammon's bear-off agrees with plain expectimax, and leaves gammons out") {
  const Solved solved("backgammon");
  const auto& sides = dynamic_cast<const DiceIndex&>(*solved.index);
  CHECK(solved.solution->table().summary.positions == 54'263);
  // One man on the six point is off in one roll 27 times in 36, and otherwise in two.
  CHECK(std::abs(solved.solution->verdict(sides.state(0x100000, 1), 0)->worth + 1.25) < 1e-9);
  for (const DiceIndex::Code own : {0x000012, 0x010010, 0x000110}) {
    const State state = sides.state(own, 0x001001);
    const double exact = expectimax_bound(*solved.game, state, 5, -1e6);
    CHECK(std::abs(solved.solution->verdict(state, 0)->payoff - exact) < 1e-4);
  }
  CHECK(!solved.solution->verdict(sides.state(1, 0xf00000), 0));
  CHECK(!solved.solution->verdict(solved.game->initial(), 0));
}

}  // namespace
}  // namespace tablier::testing
