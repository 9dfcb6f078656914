#include "search/tree/batch_search.hpp"

#include <cmath>

#include "tests/search/searchers/searching.hpp"

namespace tablier::toys {
namespace {

/// Its opinions are arbitrary, and change with any cell of an observation.
Evaluations scrambled_opinions(const GameLayout& layout, const Leaves& leaves) {
  Evaluations out;
  for (std::size_t row = 0; row < leaves.size; ++row) {
    std::uint64_t seed = 0;
    for (std::size_t cell = 0; cell < layout.observation_size(); ++cell) {
      const float seen = leaves.observations[(row * layout.observation_size()) + cell];
      seed = derive_seed(seed, std::lround(seen * 1000));
    }
    Rng rng(seed);
    for (int i = 0; i < layout.actions(); ++i) out.logits.push_back(float(rng.uniform()));
    for (int i = 0; i < layout.game().seats(); ++i) out.values.push_back(float(rng.uniform()));
  }
  return out;
}

BatchSearchResult scrambled_search(const GamePtr& game, const std::vector<SearchRoot>& roots,
                                   const BatchSearchOptions& options) {
  BatchSearch search(game, options);
  return search.search(
      roots, [&](const Leaves& leaves) { return scrambled_opinions(search.layout(), leaves); });
}

}  // namespace

TEST_CASE("batch search: two deals that look alike to a seat give the same search") {
  for (const char* spec : {"dominoes", "president", "toc"}) {
    const GamePtr game = load_game(spec);
    GameBatch batch(game, 2, 1);
    for (int step = 0; step < 6; ++step) batch.step_actions(batch.random_actions());
    const std::vector<SearchRoot> roots = roots_of(batch, 1);
    std::vector<SearchRoot> others = roots;
    Rng rng(1);
    for (SearchRoot& root : others) {
      root.state = game->secrets()->sample_world(game->view(root.state, root.state.actor()), rng);
    }
    REQUIRE(game->position_text(others[0].state) != game->position_text(roots[0].state));
    // So many simulations that each determinization gets a subtree.
    const BatchSearchOptions options{.simulations = 300, .considered = 2};
    const BatchSearchResult one = scrambled_search(game, roots, options);
    const BatchSearchResult other = scrambled_search(game, others, options);
    CHECK(one.policy == other.policy);
    CHECK(one.value == other.value);
  }
}

TEST_CASE("batch search: a win in one move is proven, whatever the network says") {
  const GamePtr game = load_game("moulin");
  Playthrough played(*game);
  Rng rng(1);
  while (played.state().ending != Ending::Rules) {
    if (played.state().over()) played.rewind(0);
    played.play(game->random_move(played.state(), rng));
  }
  played.rewind(played.moves().size() - 1);
  const std::vector<SearchRoot> roots{{.state = played.state(), .history = played.history()}};
  for (const SearchKind kind : {SearchKind::Gumbel, SearchKind::Puct}) {
    const BatchSearchResult found =
        scrambled_search(game, roots, {.kind = kind, .simulations = 20'000, .considered = 64});
    CHECK(found.value == std::vector<float>{1, 0});
    CHECK(found.policy[found.action[0]] == near(1));
  }
}

TEST_CASE("batch search: evaluations of the wrong size are refused") {
  const GameBatch batch(load_game("moulin"), 2, 1);
  BatchSearch search(batch.game());
  CHECK_THROWS_AS(search.search(roots_of(batch, 1), [](const Leaves&) { return Evaluations{}; }),
                  InputError);
}

}  // namespace tablier::toys
