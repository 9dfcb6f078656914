#include "arena/analysis/findings.hpp"
#include "arena/analysis/reviewed_file.hpp"
#include "engine/catalogue.hpp"
#include "engine/support/json.hpp"
#include "engine/support/text.hpp"
#include "tests/support/checks.hpp"

namespace tablier::testing::analysis_test {
namespace {

Json analysed(std::string_view spec, std::string_view position, FindingsOptions options = {},
              int threads = 1) {
  const GamePtr game = load_game(spec);
  if (options.agent == "best") options.agent = "best:depth=2";
  Json json = Json::parse(findings_json(analyse_position(
      game, {*game, game->parse_position(position)}, options, WorkerPool(threads))));
  json.erase("seconds");
  return json;
}

/// Two men on the deuce point against one on the ace: 26 rolls of 36 win.
constexpr std::string_view kLastRoll = "XGID=--B---------------------a-:0:0:1:00:0:0:0:0:10";
constexpr double kLastRollEquity = 16.0 / 36;

GameRecord record_with(std::string spec, std::string_view tokens) {
  GameRecord record;
  record.game = std::move(spec);
  record.players = {"<Ann>", "Bo"};
  for (const std::string_view token : words(tokens)) record.moves.emplace_back(token);
  return record;
}

}  // namespace

TEST_CASE("analysis: a certain win reads 100%, and its value is still a half and a sixth") {
  const Json best = analysed("backgammon", "2PcBAGADAAAAAA:MIEFAAAAAAAA")["moves"][0];
  CHECK(best["chances"]["win"] == doctest::Approx(1));
  CHECK(best["value"] == doctest::Approx(2.0 / 3));
}

TEST_CASE("analysis: a last roll has its exact equities, with the cube or before the throw") {
  const Json cube = analysed("backgammon:cube=true", kLastRoll)["cube"];
  CHECK(cube["no_double"] == doctest::Approx(kLastRollEquity));
  CHECK(cube["double_take"] == doctest::Approx(2 * kLastRollEquity));
  CHECK(cube["verdict"] == "Double, take");
  const Json before = analysed("backgammon", kLastRoll)["before_throw"];
  CHECK(before["chances"]["win"] == doctest::Approx(26.0 / 36));
  CHECK(before["cube"] == cube);
}

TEST_CASE("analysis: in a match, a value is the chance of winning the match") {
  const Json last = analysed("backgammon", "XGID=--B---------------------a-:0:0:1:00:6:6:0:7:10");
  CHECK(last["before_throw"]["value"] == doctest::Approx(26.0 / 36));
}

TEST_CASE("rollout: with the luck taken out, a last roll is exact after two trials") {
  const Json found = analysed("backgammon:cube=true", kLastRoll, {.rollout = 2});
  CHECK(found["moves"][0]["line"] == Json{"double", "take"});
  CHECK(found["moves"][0]["equity"] == doctest::Approx(2 * kLastRollEquity).epsilon(1e-3));
  CHECK(found["moves"][1]["equity"] == doctest::Approx(kLastRollEquity).epsilon(1e-3));
}

TEST_CASE("rollout: every dice game has one, and the threads change nothing") {
  for (const GameEntry& entry : all_games()) {
    if (load_game(entry.name)->info().kind != Kind::Dice) {
      continue;
    }
    INFO(entry.name);
    const FindingsOptions options{.agent = "best:depth=1", .rollout = 3};
    const Json alone = analysed(entry.name, "start", options);
    CHECK(alone.value("before_throw", alone)["trials"] == 3);
    CHECK(alone == analysed(entry.name, "start", options, 2));
  }
  CHECK(refusal([] { analysed("moulin", "start", {.rollout = 3}); }) == Mentions{"needs dice"});
}

TEST_CASE("review: the opening 3-1 played 24/23 13/10 loses about 0.2, and the point is better") {
  const std::vector records{record_with("backgammon:cube=true", "@31 24/23,13/10 @61 13/7,8/7")};
  const std::vector<ReviewedGame> games = review_records(records, {}, WorkerPool(1));
  REQUIRE(games.at(0).mistakes.size() == 1);
  const Mistake& mistake = games[0].mistakes[0];
  CHECK(mistake.better == "8/5,6/5");
  CHECK(std::abs(mistake.verdict.error() - 0.2) < 0.05);
  const Json players = Json::parse(reviews_json(games))["players"];
  CHECK(players[0]["error_rate"] == doctest::Approx(500 * mistake.verdict.error()));
  CHECK(players[1]["error_rate"] == 0);
  CHECK(annotated(games[0]).comments.at(2) == Mentions{"better is 8/5,6/5"});
  CHECK(reviews_html(games) == Mentions{"&#60;Ann&#62;"});
  CHECK(reviews_html(games) == Mentions{"-+\n|"});  // The board keeps its lines.
  CHECK(reviews_json(games) == reviews_json(review_records(records, {}, WorkerPool(2))));
}

TEST_CASE("review: each game of a match numbers its own moves") {
  const std::vector records{
      record_with("backgammon:match=7", "@31 8/5,6/5 double drop @31 24/23,13/10")};
  const std::vector<ReviewedGame> games = review_records(records, {}, WorkerPool(1));
  CHECK(games.at(0).mistakes.front().game == 1);
  CHECK(games[0].mistakes.back().game == 2);
  CHECK(games[0].mistakes.back().number == 1);
  CHECK(reviews_text(games).starts_with("Match 1, "));
  CHECK(reviews_html(games) == Mentions{"game 2, 1."});
}

TEST_CASE("review: a mill that was left open is a mistake in morris") {
  GameRecord record = record_with("moulin", "b6-d6");
  record.start = "W:Wa1,d1,g4,b6:Bc3,e4,d5:H0,0";
  const auto games = review_records({record}, {.limits = {.depth = 4}}, WorkerPool(1));
  CHECK(games.at(0).mistakes.at(0).better == Mentions{"g4-g1x"});
}

TEST_CASE("resignation: a single game is declined where a gammon is likely") {
  const GamePtr game = load_game("backgammon:match=7");
  // Seat 1 has all its men far from home, and seat 0 has two left.
  const State state = game->parse_position("XGID=-------------O----------b-:1:1:1:21:0:0:0:7:10");
  const std::vector<Move> offers = game->resignations(state, 1);
  CHECK(refusal([&] { require_fair(game, state, offers[0]); }) == Mentions{"declines"});
  CHECK(refusal([&] { require_fair(game, state, offers[1]); }).empty());
}

}  // namespace tablier::testing::analysis_test
