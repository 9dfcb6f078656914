#include "engine/catalogue.hpp"
#include "engine/support/text.hpp"
#include "tests/support/games.hpp"

namespace tablier::testing {
namespace {

/// The shots, each by a perfect hand.
std::string exactly(std::string_view shots) {
  std::string tokens;
  for (const std::string_view shot : words(shots)) tokens += fmt::format("{} @0/0 ", shot);
  return tokens;
}

std::string after_shots(std::string_view game, std::string_view position, std::string_view shots) {
  return position_after(game, position, exactly(shots));
}

std::string shove(std::string_view position, std::string_view shots) {
  return after_shots("shove-hapenny", position, shots);
}

std::string palet(std::string_view position, std::string_view shots) {
  return after_shots("palet-glisse", position, shots);
}

TEST_CASE("pucks: a shot is rounded, and refused outside its limits") {
  CHECK(position_after("shuffleboard", "start", "200.004/1.0004/3000.126") ==
        Mentions{"aim=200/1/3000.13"});
  CHECK(refusal_of("shuffleboard", "start", exactly("29.5/-45/59 370.5/45/8000")).empty());
  CHECK(refusal_of("shuffleboard", "start", "29.49/0/100") == Mentions{"from 29.5 to 370.5"});
  CHECK(refusal_of("shuffleboard", "start", "200/45.001/100") == Mentions{"angle"});
  CHECK(refusal_of("shuffleboard", "start", "200/0/58.99") == Mentions{"from 59 to 8000"});
  CHECK(refusal_of("shuffleboard", "start", "200/0") == Mentions{"x/angle/distance"});
  CHECK(refusal_of("shuffleboard:noise=0", "start", "200/0/99 @1/0") == Mentions{"error"});
}

TEST_CASE("pucks: the hand's error is added to the shot, and may pass its limits") {
  CHECK(position_after("palet-glisse", "start", "250/1/1000 @-1/2.5") == Mentions{"W250/1025"});
  CHECK(position_after("palet-glisse", "start", "100/45/200 @1/0") == Mentions{"W243.87/138.93"});
}

TEST_CASE("pucks: a disc that rests within two diameters of the near edge is removed") {
  CHECK(palet("start", "250/0/89.99") == "turn=1:first=0:score=0/0:left=6/7");
  CHECK(palet("start", "250/0/90") == Mentions{"discs=W250/90"});
}

TEST_CASE("pucks: impossible positions are refused, naming the disc") {
  CHECK(refusal_of("palet-glisse", "discs=W99/900,B99/944") == Mentions{"overlaps W99/900"});
  CHECK(refusal_of("palet-glisse", "discs=B99/2000.01") == Mentions{"B99/2000.01"});
  CHECK(refusal_of("shuffleboard", "discs=W0/200,W0/300,W0/400,W0/500,W0/600,W0/700") ==
        Mentions{"\"W0/700\": a seat has only 5"});
  CHECK(refusal_of("shuffleboard", "left=5/5:discs=W0/200") == Mentions{"only 5 in all"});
  CHECK(refusal_of("shove-hapenny", "discs=W42/200") == Mentions{"\"W42/200\" is on a strip"});
}

TEST_CASE("pucks: games of proposed shots end, and every position on the way is a possible one") {
  Rng rng(1);
  for (const char* spec : {"shove-hapenny", "shove-hapenny:rules=grenobloise,coins=9,wins=2",
                           "palet-glisse", "shuffleboard"}) {
    const GamePtr game = load_game(spec);
    for (int i = 0; i < 10; ++i) {
      State state = game->initial();
      while (!state.over()) {
        const State mirror = game->transform(state, 1);
        const Move move = state.actor() == kChance ? game->chance()->sample(state, rng)
                                                   : game->shots()->propose(state, rng);
        const State image = game->after(mirror, game->transform(state, move, 1));
        state = game->after(state, move);
        const std::string text = game->position_text(state);
        REQUIRE(game->position_text(game->parse_position(text)) == text);
        REQUIRE(game->position_text(game->transform(image, 1)) == text);
      }
      CHECK(state.ending == Ending::Rules);
    }
  }
}

TEST_CASE("shove-hapenny: a player shoots all his coins, marks the beds, and clears the board") {
  CHECK(shove("start", "60/0/91 100/0/122 140/0/345 180/0/91") == Mentions{"turn=0"});
  CHECK(shove("start", "60/0/91 100/0/122 140/0/345 180/0/91 220/0/107") ==
        "turn=1:first=0:score=0/0:left=0/5:marks=129/");
}

TEST_CASE("shove-hapenny: a coin must be clear of both lines") {
  CHECK(shove("left=1/0", "60/0/87.7") != Mentions{"marks"});
  CHECK(shove("left=1/0", "60/0/87.71") == Mentions{"marks=1/"});
  CHECK(shove("left=1/0", "60/0/94.04") == Mentions{"marks=1/"});
  CHECK(shove("left=1/0", "60/0/94.05") != Mentions{"marks"});
}

TEST_CASE("shove-hapenny: marks are a player's own, and last the game") {
  CHECK(shove("turn=1:left=0/1:marks=12/3", "60/0/91") == Mentions{"marks=12/13"});
}

TEST_CASE("shove-hapenny: a mark that is no bed is refused by name") {
  CHECK(refusal_of("shove-hapenny", "marks=10/") == Mentions{"from 1 to 9, not \"0\""});
  CHECK(refusal_of("shove-hapenny", "marks=é/") == Mentions{"from 1 to 9, not \"é\""});
}

TEST_CASE("shove-hapenny: a short coin that touched none is shot again, three times at most") {
  CHECK(shove("start", "60/0/62 60/0/30 60/0/62") == "turn=0:first=0:score=0/0:left=5/0:again=3");
  CHECK(shove("again=3", "60/0/62") == "turn=0:first=0:score=0/0:left=4/0:discs=W60/62");
  CHECK(shove("start", "60/0/62.3") == Mentions{"left=4/0"});
  CHECK(shove("discs=W60/80", "60/0/62") == Mentions{"left=3/0"});
  CHECK(shove("start", "20/0/62") == "turn=0:first=0:score=0/0:left=4/0");
  CHECK(shove("start", "20/-45/62") == "turn=0:first=0:score=0/0:left=4/0");
}

TEST_CASE("shove-hapenny: a coin wholly past the last line, or partly on a strip, is removed") {
  CHECK(shove("start", "99/0/373.45 42.7/0/99 337.3/0/99") ==
        Mentions{"discs=W99/373.45,W42.7/99,W337.3/99"});
  CHECK(shove("start", "99/0/373.46 42.69/0/99 337.31/0/99") != Mentions{"discs"});
}

TEST_CASE("shove-hapenny: nine marks win, but the second player has one more turn to draw") {
  const std::string last = exactly("60/0/91");
  CHECK(actor_after("shove-hapenny", "left=1/0:marks=23456789/", last) == 1);
  CHECK(places_after("shove-hapenny", "turn=1:left=0/1:marks=123456789/2", last) == "0 1");
  CHECK(places_after("shove-hapenny", "turn=1:left=0/1:marks=123456789/23456789", last) == "0 0");
  CHECK(places_after("shove-hapenny", "turn=1:left=0/1:marks=/23456789", last) == "1 0");
  CHECK(places_after("shove-hapenny", "first=1:left=1/0:marks=23456789/", last) == "0 1");
}

TEST_CASE("shove-hapenny: coins=9") {
  CHECK(after_shots("shove-hapenny:coins=9", "start", "60/0/91") == Mentions{"left=8/0"});
}

TEST_CASE("shove-hapenny: rules=grenobloise is shot in turn, and more beds win") {
  const std::string game = "shove-hapenny:rules=grenobloise";
  const std::string last = "turn=1:left=0/1:discs=W100/91,W200/91";
  CHECK(after_shots(game, "start", "60/0/91") == "turn=1:first=0:score=0/0:left=4/5:discs=W60/91");
  CHECK(places_after(game, last, exactly("60/0/107")) == "0 1");
  CHECK(places_after(game, last, exactly("60/0/91")) == "0 0");
  CHECK(places_after(game, last + ",B300/122", exactly("60/0/91")) == "1 0");
}

TEST_CASE("shove-hapenny: wins games take the match, started in turn; a draw counts for nobody") {
  const std::string game = "shove-hapenny:wins=2";
  CHECK(after_shots(game, "turn=1:left=0/1:marks=123456789/", "60/0/91") ==
        "turn=1:first=1:score=1/0:left=0/5");
  CHECK(after_shots(game, "turn=1:left=0/1:marks=123456789/23456789", "60/0/91") ==
        "turn=1:first=1:score=0/0:left=0/5");
  CHECK(places_after(game, "turn=1:score=1/1:left=0/1:marks=123456789/", exactly("60/0/91")) ==
        "0 1");
}

TEST_CASE("palet-glisse: knocking an enemy off with fewer than three on the board is a foul") {
  CHECK(palet("discs=W50/500,W50/600,B250/1900", "250/0/3000") ==
        "turn=0:first=0:score=0/0:left=4/6:discs=W50/500,W50/600");
  CHECK(palet("discs=W50/500,W50/600,W50/700,B250/1545", "250/0/2500") ==
        "turn=1:first=0:score=0/0:left=3/6:discs=W50/500,W50/600,W50/700,W250/1510");
  CHECK(palet("discs=B250/1045", "250/0/1100") == Mentions{"turn=1"});
}

TEST_CASE("palet-glisse: an indirect knock is a foul too") {
  const std::string after = palet("discs=W250/1500,B250/1900", "250/0/3000");
  CHECK(after == Mentions{"turn=0:first=0:score=0/0:left=5/6:discs=W250/18"});
  CHECK(after != Mentions{","});
}

TEST_CASE("palet-glisse: when one has no discs left the other shoots on") {
  CHECK(palet("left=3/0", "250/0/1000") == Mentions{"turn=0"});
  CHECK(palet("left=1/2:discs=B250/1900", "250/0/3000") == "turn=1:first=0:score=0/0:left=0/2");
}

TEST_CASE("palet-glisse: each disc beyond the enemy's farthest scores, and its owner starts") {
  CHECK(palet("left=1/0:discs=B50/1900,B150/1800,B350/1700", "250/0/1700") ==
        "turn=1:first=1:score=0/2:left=7/7");
  CHECK(palet("left=1/0:discs=W50/100", "250/0/200") == Mentions{"score=2/0"});
}

TEST_CASE("palet-glisse: an empty board or a tie scores nothing, and the same player starts") {
  CHECK(palet("first=1:left=1/0", "250/0/3000") == "turn=1:first=1:score=0/0:left=7/7");
  CHECK(palet("left=1/0:discs=B50/1900", "250/0/1900") == "turn=0:first=0:score=0/0:left=7/7");
}

TEST_CASE("palet-glisse: the first to target wins") {
  CHECK(places_after("palet-glisse", "score=9/10:left=1/0", exactly("99/0/99")) == "unfinished");
  CHECK(points_after("palet-glisse", "score=10/10:left=1/0", exactly("99/0/99")) == "11 10");
  CHECK(places_after("palet-glisse:target=1", "left=1/0", exactly("99/0/99")) == "0 1");
}

TEST_CASE("shuffleboard: an overhang scores 3, the zones 2 and 1, and a line counts as short") {
  for (const auto& [y, points] : std::vector<std::pair<double, int>>{{3700, 0},
                                                                     {3700.01, 1},
                                                                     {3850, 1},
                                                                     {3850.01, 2},
                                                                     {3970.5, 2},
                                                                     {3970.51, 3},
                                                                     {4001, 0}}) {
    CHECK(after_shots("shuffleboard", "left=1/0", fmt::format("200/0/{}", y)) ==
          fmt::format("turn=1:first=1:score={}/0:left=5/5", points));
  }
}

TEST_CASE("shuffleboard: discs are shot in turn, both players score, and they start in turn") {
  CHECK(actor_after("shuffleboard", "start", exactly("200/0/3900")) == 1);
  CHECK(after_shots("shuffleboard", "first=1:left=1/0:discs=B50/3990,B50/3800", "200/0/3900") ==
        "turn=0:first=0:score=2/4:left=5/5");
}

TEST_CASE("shuffleboard: after a round, a player who has target points and leads wins") {
  const std::string two = exactly("200/0/3900");
  CHECK(places_after("shuffleboard", "score=8/9:left=1/0", two) == "0 1");
  CHECK(places_after("shuffleboard", "score=8/9:left=1/1", two) == "unfinished");
  CHECK(places_after("shuffleboard", "score=8/9:left=1/0:discs=B50/3800", two) == "unfinished");
  CHECK(places_after("shuffleboard:target=2", "left=1/0", two) == "0 1");
}

}  // namespace
}  // namespace tablier::testing
