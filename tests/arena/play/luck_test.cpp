#include "arena/play/luck.hpp"

#include <doctest/doctest.h>

#include "arena/play/match_report.hpp"
#include "arena/ratings/elo.hpp"
#include "arena/store/store.hpp"
#include "engine/support/text.hpp"
#include "tests/arena/play/scripted.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/networks.hpp"
#include "tests/support/places.hpp"

namespace tablier::testing {
namespace {

/// Its opinions are strong, and have nothing to do with the game.
std::shared_ptr<const LuckJudge> poor_judge(const GamePtr& game) {
  Network network = opinionated_network(*game);
  for (float& weight : network.weights) weight *= 2;
  const Scratch scratch;
  return std::make_shared<const LuckJudge>(game, scratch.write("poor", network_bytes(network)));
}

std::shared_ptr<const LuckJudge> shipped_judge(const char* game) {
  return std::make_shared<const LuckJudge>(load_game(game), "shipped");
}

}  // namespace

TEST_CASE("luck: that of a throw is 0 on average, in every dice game, under a poor network") {
  for (const char* spec : {"backgammon", "backgammon:cube=true", "pachisi", "chaupar", "puluc",
                           "hounds-and-jackals"}) {
    CAPTURE(std::string(spec));
    const GamePtr game = load_game(spec);
    const auto judge = poor_judge(game);
    Playthrough playthrough(*game);
    Rng rng(3);
    double largest = 0;
    while (!playthrough.state().over() && playthrough.moves().size() < 24) {
      const State state = playthrough.state();
      if (state.actor() != kChance) {
        playthrough.play(game->random_move(state, rng));
        continue;
      }
      OutcomeList outcomes;
      game->chance()->outcomes(state, outcomes);
      double score = 0;
      double points = 0;
      for (const auto& [outcome, probability] : outcomes) {
        const GameLuck luck = judge->luck_of({*game, state}, game->move_text(state, outcome));
        score += probability * luck.score[0];
        points += probability * luck.points[0];
        largest = std::max<double>(largest, std::abs(luck.score[0]));
      }
      CHECK(std::abs(score) + std::abs(points) < 1e-5);
      playthrough.play(game->chance()->sample(state, rng));
    }
    CHECK(largest > 0.01);
  }
}

TEST_CASE("luck: a poor network leaves a match's expected score where it was") {
  const GamePtr game = load_game("puluc");
  const Match match =
      match_of("puluc", {"greedy", "random"}, {.games = 6000, .luck = poor_judge(game)}, 2);
  RunningSums luck;
  for (const PlayedGame& played : match.games) {
    const PlayerOutcome outcome = player_outcome(game->info(), played, 0);
    luck.add(outcome.score - outcome.adjusted_score);
  }
  const double deviation = std::sqrt(luck.scatter(0) / luck.count);
  CHECK(deviation > 0.1);
  CHECK(std::abs(luck.mean()) < 3 * deviation / std::sqrt(luck.count));
}

TEST_CASE("luck: in backgammon the shipped network takes out nine tenths of the variance") {
  const Match match = match_of("backgammon", {"policy", "policy"},
                               {.games = 200, .luck = shipped_judge("backgammon")}, 2);
  RunningSums played;
  RunningSums adjusted;
  for (const PlayedGame& game : match.games) {
    played.add(game.result.points[game.seating[0]]);
    adjusted.add(player_outcome(load_game("backgammon")->info(), game, 0).adjusted_points);
  }
  CHECK(10 * adjusted.scatter(adjusted.mean()) < played.scatter(played.mean()));
}

TEST_CASE("luck: games that were stored without it are judged when the match is resumed") {
  const Scratch scratch;
  Store store(scratch.path("games.db"));
  const std::vector<std::string> agents{"greedy", "random"};
  const Openings openings{.sort = Openings::Sort::Random};
  match_of("puluc", agents, {.games = 10, .openings = openings, .store = &store});
  MatchOptions options{.games = 20, .openings = openings, .luck = shipped_judge("puluc")};
  const Match whole = match_of("puluc", agents, options);
  options.store = &store;
  const GamePtr game = load_game("puluc");
  const std::string resumed = match_json(game->info(), match_of("puluc", agents, options));
  CHECK(resumed == match_json(game->info(), whole));
  CHECK(resumed == Mentions{"adjusted_score"});
}

TEST_CASE("luck: an SPRT on adjusted scores gives the wrong verdict at most as often as it says") {
  const Sprt sprt{.elo0 = 0, .elo1 = 10, .model = SprtModel::Logistic};
  Rng rng(4);
  for (const double elo : {sprt.elo0, sprt.elo1}) {
    constexpr int kTests = 2000;
    int wrong = 0;
    for (int test = 0; test < kTests; ++test) {
      AdjustedSets sets;
      do {
        sets.score.add(score_of_elo(elo) + (0.08 * rng.normal()));
      } while (sprt.verdict(sets.llr(sprt)) == SprtVerdict::Undecided);
      wrong +=
          (sprt.verdict(sets.llr(sprt)) == SprtVerdict::AcceptH1) == (elo == sprt.elo0) ? 1 : 0;
    }
    CHECK(1.0 * wrong / kTests < 0.06);
    CHECK(1.0 * wrong / kTests > 0.01);
  }
}

TEST_CASE("luck: games without dice are refused") {
  CHECK(refusal([] { shipped_judge("toc"); }) == Mentions{"dice games only"});
}

}  // namespace tablier::testing
