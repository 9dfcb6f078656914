#include <map>

#include "tests/support/determinizations.hpp"
#include "tests/support/games.hpp"

namespace tablier::testing {
namespace {

/// Every tile but 1-0, 2-0 and 2-1 is laid, and both ends are sixes.
constexpr std::string_view kBlocked = "line=6-6-0-0-3-3-1-1-4-4-2-2-5-5-0-4-3-2-6-1-5-3-6-4-5-6";

std::string blocked(std::string_view hands) { return fmt::format("hands={}:{}", hands, kBlocked); }

TEST_CASE("dominoes: two players take seven tiles, three or four take five") {
  CHECK(refusal_of("dominoes", "start", "@00,10,11,20,21") == Mentions{"gets 7"});
  CHECK(actor_after("dominoes", "start", "@00,10,11,20,21,22,30 @31,32,33,40,41,42,43") == 1);
  CHECK(actor_after("dominoes:players=3", "start",
                    "@00,10,11,20,21 @22,30,31,32,33 @40,41,42,43,44") == 2);
  CHECK(refusal_of("dominoes:players=4", "start", "@00,10,11,20,21,22,30") == Mentions{"gets 5"});
}

TEST_CASE("dominoes: the highest double must open, and play goes on from that seat") {
  const std::string deal = "@00,10,11,20,65 @22,30,31,32,64 @40,41,42,43,21";
  CHECK(legal_moves("dominoes:players=3", "start", deal) == Moves{"2-2"});
  CHECK(actor_after("dominoes:players=3", "start", deal + " 2-2") == 2);
}

TEST_CASE("dominoes: with no double the most pips open, then the higher end") {
  CHECK(legal_moves("dominoes", "hands=10,20,21,30,31,32,54/40,41,42,43,50,51,62") == Moves{"5-4"});
  CHECK(legal_moves("dominoes", "hands=10,20,21,30,31,32,54/40,41,42,43,50,51,63") == Moves{"6-3"});
}

TEST_CASE("dominoes: a move is a tile and the ends that it leaves, and a seat that can must play") {
  CHECK(legal_moves("dominoes", "hands=53,31,22/00:line=3-6-5") == Moves{"3-5", "5-3", "3-1"});
  CHECK(legal_moves("dominoes", "hands=63,22/00:line=6-6") == Moves{"6-3"});
  CHECK(refusal_of("dominoes", "hands=63,22/00:line=6-6", "pass") == Mentions{"illegal"});
  CHECK(position_after("dominoes", "hands=31,22/10:line=3-6-5", "1-3") == Mentions{"line=1-3-6-5"});
}

TEST_CASE("dominoes: a seat draws until it can play, then plays that tile") {
  CHECK(actor_after("dominoes", "hands=22/00:line=6-6", "@10 @43") == kChance);
  CHECK(legal_moves("dominoes", "hands=22/00:line=6-6", "@10 @43 @61") == Moves{"6-1"});
  CHECK(refusal_of("dominoes", "hands=22/00:line=6-6", "@00") == Mentions{"not in the stock"});
}

TEST_CASE("dominoes: a seat passes only when the stock is empty") {
  const std::string nearly = "line=6-6-0-0-3-3-1-1-4-4-2-2-5-5-0-4-3-2-6-1-5-3-6-4-5";
  CHECK(legal_moves("dominoes", "hands=10/65,21:" + nearly, "@20") == Moves{"pass"});
}

TEST_CASE("dominoes: going out wins") {
  CHECK(places_after("dominoes:players=3", "hands=61/00/55:line=6-6", "6-1") == "0 1 1");
}

TEST_CASE("dominoes: a blocked game ends at once, and the fewest pips win") {
  CHECK(places_after("dominoes", blocked("21,10/20")) == "1 0");
  CHECK(places_after("dominoes", blocked("10/20")) == "unfinished");
  CHECK(places_after("dominoes", blocked("10/20"), "@21") == "1 0");
}

TEST_CASE("dominoes: ties share the win") {
  CHECK(places_after("dominoes", blocked("20,10/21")) == "0 0");
}

TEST_CASE("dominoes: impossible positions are refused, naming the tile") {
  CHECK(refusal_of("dominoes", "hands=61/16:line=6-6") == Mentions{"6-1 is there twice"});
  CHECK(refusal_of("dominoes", "hands=61/00:line=6-5-6") == Mentions{"6-5 is there twice"});
  CHECK(refusal_of("dominoes", "hands=71/00:line=6-6") == Mentions{"\"71\" is not a tile"});
  CHECK(refusal_of("dominoes", "hands=61/00:line=6-6:lacks=6x1/") == Mentions{"said to lack"});
  CHECK(refusal_of("dominoes", "hands=61/?:line=6-6") == Mentions{"seat 1"});
}

TEST_CASE("dominoes: a draw proves what the older tiles lack, and nothing of later ones") {
  // Seat 1 lacks sixes, and later draws 5-4 while it looks for a 1 or a 2.
  const std::map<std::string, int> hands = sampled_hands(
      "dominoes", "turn=1:hands=62,33,44/00:line=6-6", "@61 6-1 6-2 @54 @31 1-3", 0, 1);
  // Of the 22 unseen tiles, 12 bear no 1 or 2, and 8 of those no 6: 8 * 7 / 2 + 8 * 4 hands.
  CHECK(hands.size() == 60);
  CHECK(hands.contains("0-0,6-5"));
  CHECK(!hands.contains("6-4,6-5"));
}

TEST_CASE("dominoes: the opening proves that nobody was dealt a higher double") {
  const std::string deal = "@44,10,20,21,30,31,32 @40,41,42,43,50,51,52 4-4 4-0";
  for (const auto& [hand, times] : sampled_hands("dominoes", "start", deal, 0, 1)) {
    REQUIRE(hand != Mentions{"5-5"});
    REQUIRE(hand != Mentions{"6-6"});
  }
}

TEST_CASE("dominoes: every seat's view has determinizations that fit it") {
  for (const char* spec : {"dominoes", "dominoes:players=3", "dominoes:players=4"}) {
    check_determinizations(spec, 40);
  }
}

TEST_CASE("dominoes: random play agrees with another implementation") {
  check_random_play("dominoes", 100000, {10000, 18.51, 4.90, 0.4972});
}

}  // namespace
}  // namespace tablier::testing
