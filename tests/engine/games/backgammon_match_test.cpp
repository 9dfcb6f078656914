#include "engine/games/backgammon/equity.hpp"
#include "engine/records/replay.hpp"
#include "engine/story/story.hpp"
#include "tests/support/dice.hpp"

namespace tablier::testing::backgammon_match_test {
namespace {

using backgammon::Conditions;
using backgammon::Position;

constexpr std::string_view kToFive = "backgammon:match=5";

Conditions conditions_after(std::string_view spec, std::string_view start, std::string_view moves) {
  const GamePtr game = load_game(spec);
  Playthrough played(*game, game->parse_position(start));
  played.play_all(moves);
  return played.state().as<Position>().conditions;
}

std::string score_after(std::string_view moves) {
  const Conditions match = conditions_after(kToFive, "start", moves);
  return fmt::format("{}-{}{}", match.score[0], match.score[1], match.crawford ? " Crawford" : "");
}

}  // namespace

TEST_CASE("backgammon: in a match each side throws a die, and the higher starts") {
  CHECK(legal_moves(kToFive, "start", "@31") == legal_moves("backgammon", "start", "@31"));
  CHECK(actor_after(kToFive, "start", "@31") == 0);
  CHECK(actor_after(kToFive, "start", "@13") == 1);
  CHECK(throw_ways(kToFive, "start", 30) == Mentions{"@12:1 @13:1 @14:1 @15:1 @16:1 @21:1 @23:1"});
}

TEST_CASE("backgammon: a game's points go to the score, until a side reaches the length") {
  CHECK(score_after("@31 8/5,6/5 double drop") == "0-1");
  CHECK(score_after("@31 8/5,6/5 double take @61 black-resigns-gammon") == "4-0 Crawford");
  CHECK(score_after("@white-resigns-backgammon") == "0-3");
  CHECK(points_after(kToFive, "start", "@white-resigns-backgammon @white-resigns-gammon") ==
        "-1 1");
}

TEST_CASE("backgammon: nobody doubles in the Crawford game, and only the trailer after it") {
  const std::string four = "@black-resigns-gammon @black-resigns-gammon ";
  CHECK(actor_after(kToFive, "start", four + "@31 8/5,6/5") == kChance);
  CHECK(actor_after("backgammon:match=5,crawford=false", "start", four + "@31 8/5,6/5") == 1);
  CHECK(score_after(four + "@white-resigns") == "4-1");
  CHECK(actor_after(kToFive, "start", four + "@white-resigns @31 8/5,6/5") == 1);
  CHECK(actor_after(kToFive, "start", four + "@white-resigns @13 8/5,6/5") == kChance);
  CHECK(score_after(four + "@white-resigns-gammon @white-resigns-gammon") == "4-4");
}

TEST_CASE("backgammon: by the Jacoby rule a gammon counts only once the cube is turned") {
  CHECK(points_after("backgammon:jacoby=true", "start", "@31 white-resigns-gammon") == "-1 1");
  CHECK(points_after("backgammon:jacoby=true", "start",
                     "@31 8/5,6/5 double take @61 white-resigns-gammon") == "-4 4");
}

TEST_CASE("backgammon: a beaver turns the cube twice, and keeps it") {
  constexpr std::string_view kBeavers = "backgammon:beavers=true";
  CHECK(legal_moves(kBeavers, "start", "@31 8/5,6/5 double") == Moves{"take", "drop", "beaver"});
  CHECK(points_after(kBeavers, "start", "@31 8/5,6/5 double beaver @61 13/7,8/7 double drop") ==
        "4 -4");
}

TEST_CASE("backgammon: a roll that is typed where a side may double says that it did not") {
  CHECK(position_after(kToFive, "start", "@31 8/5,6/5 @61") ==
        position_after(kToFive, "start", "@31 8/5,6/5 roll @61"));
}

TEST_CASE("backgammon: an ID brings its match, and is written back whole") {
  constexpr std::string_view kId = "4HPwATDgc/ABMA:AYGlAAAAAAAE";
  CHECK(position_after("backgammon", kId, "") == kId);
  CHECK(conditions_after("backgammon", kId, "").length == 5);
  CHECK(refusal_of("backgammon:match=7", kId) == Mentions{"a match to 5, not a match to 7"});
  // The example in GNU Backgammon's manual: 2 to 4 in a match to 9.
  const Conditions match = conditions_after("backgammon", "4HPwATDgc/ABMA:QYkqASAAIAAA", "");
  CHECK(std::tuple(match.length, match.score[0], match.score[1]) == std::tuple(9, 2, 4));
  CHECK(conditions_after("backgammon", "2PcBAGADAAAAAA:MIEFAAAAAAAA", "").jacoby);
}

TEST_CASE("backgammon: XGIDs and labelled IDs are read as players copy them") {
  const auto read = [](std::string_view text) { return position_after("backgammon", text, ""); };
  const std::string start = "-b----E-C---eE---c-e----B-";
  constexpr std::string_view kId = "4HPwATDgc/ABMA:cIkFAAAAAAAE";
  CHECK(read("XGID=" + start + ":0:0:1:31:0:0:0:0:10") == kId);
  CHECK(read(start + ":0:0:1:31:0:0:0:0:10") == kId);
  CHECK(read("XGID=" + start + ":0:0:1:31:0:0:0:0:10\r\n\r\nX:Ann   O:Bo\r\n") == kId);
  CHECK(read(" GNU Backgammon  Position ID: 4HPwATDgc/ABMA\n     Match ID   : cIkFAAAAAAAE\n"
             " +13-14-15-16-17-18------19-20-21-22-23-24-+     O: gnubg") == kId);
  CHECK(read("XGID=" + start + ":1:-1:-1:31:0:0:0:5:10") == "4HPwATDgc/ABMA:AYGlAAAAAAAE");
  // After an automatic double. The ID is GNU Backgammon's.
  const std::string doubled = read("XGID=" + start + ":1:0:1:31:0:0:0:0:10");
  CHECK(doubled == "4HPwATDgc/ABMA:cYkFAAAAAAAE");
  CHECK(conditions_after("backgammon", doubled, "").cube);
  CHECK(conditions_after("backgammon", read("XGID=" + start + ":0:0:1:31:0:0:3:0:10"), "").beavers);
  CHECK(refusal_of("backgammon", "XGID=" + start + ":0:0:1:31") == Mentions{"10 fields"});
  CHECK(refusal_of("backgammon", "XGID=-b----O-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10") ==
        Mentions{"more than 15 men"});
}

TEST_CASE("backgammon: a record of release 0.1.0 that starts from a match's ID is still one game") {
  const GamePtr game = load_game("backgammon");
  // In a match to 5, seat 0 is about to bear off its last man.
  const GameRecord record{
      .game = "backgammon",
      .players = {},
      .agents = {},
      .start =
          position_after("backgammon", "XGID=-A----------------------a-:0:0:-1:00:0:0:0:5:10", ""),
      .moves = {"@21", "1/off"},
      .result = Result::won_by(0),
      .ending = "rules",
      .seed = {},
      .set = {},
      .tags = {}};
  CHECK(replay(*game, record).state().over());
}

TEST_CASE("backgammon: the end of a game in a match is told, and stays to be seen") {
  const GamePtr game = load_game(kToFive);
  Playthrough played(*game);
  played.play_all("@black-resigns-backgammon @13 8/5,6/5 double");
  const Story story(*game);
  std::string told;
  for (const StoryEvent& event : story.events(played.state(), backgammon::kDrop, 0)) {
    told += event.message.text() + " ";
  }
  CHECK(told ==
        Mentions{"White won 1 point. That makes White 4 and Black 0. Next is the Crawford"});
  CHECK(story.closing(played.state(), backgammon::kDrop, 0, true));
}

TEST_CASE("backgammon: match equities are within a point of the published ones") {
  CHECK(std::abs(backgammon::match_equity(1, 2) - 0.677) < 0.01);
  CHECK(std::abs(backgammon::match_equity(2, 4) - 0.669) < 0.01);
  CHECK(std::abs(backgammon::match_equity(3, 5) - 0.648) < 0.01);
  CHECK(backgammon::match_equity(5, 3) == doctest::Approx(1 - backgammon::match_equity(3, 5)));
}

TEST_CASE("backgammon: without gammons, a live cube is taken at 20% and a dead one at 25%") {
  const backgammon::Stakes money({.cube = true}, 0);
  const backgammon::Cube owned{.value = 2, .owner = 0};
  CHECK(money.cubeful({.win = 0.2F}, owned, 1) == doctest::Approx(-1));
  CHECK(money.cubeful({.win = 0.25F}, owned, 0) == doctest::Approx(-1));
}

}  // namespace tablier::testing::backgammon_match_test
