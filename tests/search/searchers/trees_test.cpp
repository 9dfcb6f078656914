#include <cmath>
#include <limits>
#include <numeric>
#include <set>

#include "search/tree/gumbel.hpp"
#include "tests/search/searchers/searching.hpp"

namespace tablier::toys {
namespace {

/// The visits of all the edges under a node, checking on the way that each child has had as many
/// as its edge, but for the one that may have come before it was made.
std::int64_t checked_visits(const tree::Tree& tree, const tree::Node& node) {
  std::int64_t visits = 0;
  for (const tree::Edge& edge : node.edges()) {
    visits += edge.visits;
    const tree::Node* child = tree.child(edge);
    if (child == nullptr || child->proven) continue;
    if (child->visits != edge.visits - 1) FAIL("a child is not its edge's own");
    visits += checked_visits(tree, *child);
  }
  return visits;
}

}  // namespace

TEST_CASE("tree: a full arena stops growing, and the search goes on") {
  const GamePtr game = load_game("moulin");
  const auto evaluator = hand_written_evaluator(*game);
  tree::Tree tree(
      *game,
      {.selection = {.rule = tree::Rule::Puct}, .evaluator = evaluator.get(), .megabytes = 1});
  Rng rng;
  tree.plant(game->initial(), Playthrough(*game).history(), rng);
  for (int i = 0; i < 20'000; ++i) tree.simulate(rng);
  CHECK(tree.bytes_used() > kMegabyte / 2);
  CHECK(tree.bytes_used() <= kMegabyte);
  CHECK(tree.root().visits == 20'001);
}

TEST_CASE("tree: a move keeps its whole subtree, and frees the rest") {
  const GamePtr game = load_game("dames");
  Playthrough playthrough(*game);
  tree::Tree tree(*game, {});
  Rng rng;
  tree.plant(playthrough.state(), playthrough.history(), rng);
  for (int i = 0; i < 3000; ++i) tree.simulate(rng);
  const tree::Edge edge = tree.root().edges()[3];
  const std::int64_t visits = checked_visits(tree, *tree.child(edge));
  const std::size_t bytes = tree.bytes_used();
  playthrough.play(edge.move);

  SUBCASE("given time") {
    Budget unlimited({}, nullptr);
    tree.advance(playthrough.moves(), playthrough.state(), playthrough.history(), rng, unlimited);
    CHECK(checked_visits(tree, tree.root()) == visits);
    CHECK(tree.bytes_used() < bytes / 3);
  }
  SUBCASE("or as much as there is time for") {
    Budget brief({.nodes = 100}, nullptr);
    tree.advance(playthrough.moves(), playthrough.state(), playthrough.history(), rng, brief);
    CHECK(checked_visits(tree, tree.root()) < visits);
  }
  for (int i = 0; i < 500; ++i) tree.simulate(rng);
  CHECK(tree.root().visits == edge.visits - 1 + 500);
}

TEST_CASE("tree: searchers carry their visits to the next turn, but not past a reset") {
  const GamePtr game = load_game("dames");
  for (const char* name : {"mcts", "puct", "gumbel"}) {
    const auto one = searcher(name, *game);
    Playthrough playthrough(*game);
    const auto visits = [&] {
      const Analysis analysis = one->search(Turn(playthrough), {.nodes = 100}, 100);
      return std::accumulate(analysis.candidates.begin(), analysis.candidates.end(), std::int64_t{},
                             [](auto sum, const Candidate& move) { return sum + move.visits; });
    };
    const Candidate best = one->search(Turn(playthrough), {.nodes = 2000}, 1).candidates[0];
    playthrough.play(best.line[0]);
    playthrough.play(best.line[1]);
    CHECK(visits() > 100);
    one->reset(0);
    CHECK(visits() == 100);
    playthrough.rewind(0);
    CHECK(visits() == 100);
  }
}

TEST_CASE("gumbel: a policy that is all masked or NaN still gives probabilities") {
  const GamePtr game = load_game("moulin");
  const Playthrough start(*game);
  for (const float logit : {-std::numeric_limits<float>::infinity(), NAN, -1e30F, 1e30F}) {
    Flat evaluator(logit);
    Rng rng;
    GumbelSearch search(*game, evaluator);
    const GumbelResult result = search.search({start.state(), start.history()}, rng);
    CHECK(result.simulations == 32);
    CHECK(result.values[0] == near(0.5));
    for (const float share : result.policy) CHECK(share == near(1.0 / 24));
  }
}

TEST_CASE("root noise: each move gets its own") {
  const GamePtr game = load_game("moulin");
  const Playthrough start(*game);
  Flat evaluator(0);
  GumbelSearch search(*game, evaluator);
  const auto puct = make_puct(*game, evaluator.clone(), {.noise = 1});
  Rng rng;
  std::set<Move> noisy;
  std::set<Move> quiet;
  for (int i = 0; i < 300; ++i) {
    noisy.insert(search.search({start.state(), start.history(), 4, 1}, rng).move);
    quiet.insert(search.search({start.state(), start.history(), 4, 0}, rng).move);
  }
  CHECK(noisy.size() == 24);
  CHECK(quiet.size() == 1);
  // Without noise, equal moves would get equal visits.
  const Analysis analysis = puct->search(Turn(start), {.nodes = 2400}, 24);
  CHECK(analysis.candidates.front().visits > 2 * analysis.candidates.back().visits);
}

TEST_CASE("gumbel: a proven win takes the whole policy, and its exact value") {
  const GamePtr game = pile("pile=7");
  const Playthrough start(*game);
  Flat evaluator(0);
  Rng rng;
  GumbelSearch search(*game, evaluator);
  const GumbelResult result = search.search({start.state(), start.history(), 200}, rng);
  CHECK(result.proven);
  CHECK(result.move == Move{3});
  CHECK(result.policy[2] == 1);
  CHECK(result.values[0] == 1);
  CHECK(result.values[1] == 0);
}

TEST_CASE("gumbel: under dice, small differences in value make small ones in policy") {
  for (int seed = 0; seed < 10; ++seed) {
    const GamePtr game = dice_thicket(fmt::format("seed={},depth=9", seed));
    const Playthrough start(*game);
    MoveList moves;
    game->moves(start.state(), moves);
    const auto evaluator = hand_written_evaluator(*game);
    Rng rng;
    GumbelSearch search(*game, *evaluator);
    const GumbelResult result = search.search({start.state(), start.history(), moves.size()}, rng);
    const auto value = [&](int i) {
      return exhaustive(*game, game->after(start.state(), moves[i]), 0)[0];
    };
    // With one visit each, the paper's weight of a value is (50 + 1) times the scale.
    CHECK(std::log(result.policy[0] / result.policy[1]) ==
          near(51 * 0.5 * (value(0) - value(1)), 1e-3));
  }
}

}  // namespace tablier::toys
