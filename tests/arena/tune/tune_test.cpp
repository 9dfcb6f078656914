#include "arena/tune/tune.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "agents/catalogue.hpp"
#include "arena/store/store.hpp"
#include "engine/catalogue.hpp"
#include "tests/arena/ranks.hpp"
#include "tests/support/checks.hpp"

namespace tablier::testing {
namespace {

/// A toy bot that plays more moves at random the further `x` is from 0.7, and `n` from 3.
TuneOptions toy_tuning(const GamePtr& game, std::int64_t games) {
  TuneOptions options{
      .parameters = {parse_parameter("x=0..1", "0.15"), parse_parameter("n=0..10", "8")},
      .games = games,
      .test = {.games = 100}};
  options.player_with = [game, parameters = options.parameters](const std::vector<double>& values) {
    struct Toy final : Agent {
      std::array<std::unique_ptr<Agent>, 2> agents;
      double slips = 0;
      Rng rng;
      void reset(std::uint64_t seed) override {
        for (const auto& agent : agents) agent->reset(seed);
        rng = Rng(~seed);
      }
      Move choose(const Turn& turn) override {
        return agents[rng.uniform() < slips ? 1 : 0]->choose(turn);
      }
    };
    const std::string spec = with_values("toy", parameters, values);
    const double slips = std::abs(std::stod(parameters[0].text(values[0])) - 0.7) +
                         (std::abs(std::round(values[1]) - 3) / 10);
    return Player{.name = spec, .spec = spec, .make = [game, slips] {
                    auto toy = std::make_unique<Toy>();
                    toy->agents = {load_player(game, "greedy").make(),
                                   load_player(game, "random").make()};
                    toy->slips = slips;
                    return toy;
                  }};
  };
  options.first = options.player_with({0.15, 8});
  return options;
}

}  // namespace

TEST_CASE("tune: it finds the best values of a toy bot, which then beat the first") {
  const GamePtr game = load_game("puluc");
  const Tuning tuning = tune(game, toy_tuning(game, 8000), WorkerPool(1));
  CHECK(std::abs(tuning.values[0] - 0.7) < 0.07);
  CHECK(tuning.tuned_spec.ends_with(",n=3"));
  CHECK(tuning.first_spec == "toy:x=0.15,n=8");
  CHECK(tuning.test->summary.agents[0].score.value > 0.7);
}

TEST_CASE("tune: resumed from a store, or spread over ranks, it ends with the same values") {
  const GamePtr game = load_game("puluc");
  const std::vector<double> whole = tune(game, toy_tuning(game, 200), WorkerPool(1)).values;
  Store store("");
  for (const int games : {70, 200}) {
    TuneOptions options = toy_tuning(game, games);
    options.test.store = &store;
    CHECK((tune(game, options, WorkerPool(2)).values == whole) == (games == 200));
  }
  on_ranks(2, [&](const WorkerPool& workers, int /*rank*/) {
    CHECK((tune(game, toy_tuning(game, 200), workers).values == whole));
  });
}

TEST_CASE("tune: a key starts from the agent's value, and is whole if the agent says so") {
  const GamePtr game = load_game("moulin");
  const std::string agent = "mcts:sims=50,c=1,name=\"a, b\"";
  const auto parameters = load_parameters(game, agent, {"c=0..3", "Sims = 10.0 .. 99"});
  CHECK((parameters[0].first == 1 && !parameters[0].whole));
  CHECK((parameters[1].first == 50 && parameters[1].whole));
  CHECK(with_values(agent, parameters, std::vector{1.23456, 20.6}) == "mcts:c=1.235,Sims=21");

  const auto refused = [&](const std::vector<std::string>& texts) {
    return refusal([&] { load_parameters(game, agent, texts); });
  };
  CHECK(refused({"c"}) == Mentions{"write KEY=LEAST..MOST"});
  CHECK(refused({"c=0,5..3"}) == Mentions{"write KEY=LEAST..MOST"});
  CHECK(refused({"c=3..1"}) == Mentions{"LEAST must be below MOST"});
  CHECK(refused({"c=2..3"}) == Mentions{"the agent has c=1"});
  CHECK(refused({"c=0..1", "C=0..2"}) == Mentions{"twice"});
  CHECK(refused({}) == Mentions{"--param KEY"});
}

}  // namespace tablier::testing
