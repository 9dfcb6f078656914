#include "engine/records/pdn.hpp"
#include "tests/app/web/visit.hpp"

namespace tablier::testing {
namespace {

TEST_CASE("serve: a study follows its record again when the record's move is played") {
  Visit visit;
  visit.open(R"({"from":"1. 32-28 19-23 {Even.} 2. 28x19 14x23 2-0","study":1})");
  CHECK(visit.post("step").json()["ply"] == 4);
  const Json tried = visit.post("move", R"({"move":"18-23","ply":1})").json();
  CHECK(tried["departure"] == 1);
  CHECK(tried["result"].is_null());
  CHECK(tried["log"][1]["comment"] == "");
  const Json back = visit.post("move", R"({"move":"19-23","ply":1})").json();
  CHECK(back["departure"].is_null());
  CHECK(back["ply"] == 2);
  CHECK(back["log"][1]["comment"] == "Even.");
  CHECK(back["result"]["places"] == Json{0, 1});
}

TEST_CASE("serve: dice are set in a study, and never in a game") {
  Visit visit;
  visit.open(R"({"game":"backgammon","study":1})");
  CHECK(visit.post("dice", R"({"dice":"@31"})").json()["thrown"] == "@31");
  CHECK(visit.post("move", R"({"move":"8/5,6/5"})").json()["throws"].size() == 21);
  visit.open(R"({"game":"backgammon","seats":["person","person"]})");
  CHECK(visit.look().json()["throws"].empty());
  CHECK(visit.post("dice", R"({"dice":"@31"})").status == 404);
}

TEST_CASE("serve: a game that hides hands can't be copied into a study") {
  Visit visit;
  const Json id =
      visit.open(R"({"game":"toc","seats":["person","random","random","random"]})").json()["id"];
  CHECK(visit.open(json_text({{"table", id}, {"study", 1}})).status == 403);
}

TEST_CASE("serve: one seat's saved view is carried on from that seat") {
  Visit visit;
  visit.open(R"({"game":"dominoes","seats":["random","person"]})");
  const Json saved = visit.post("step").json()["position"];
  const Json loaded =
      visit
          .open(json_text({{"game", "dominoes"}, {"seats", {"person", "random"}}, {"from", saved}}))
          .json();
  CHECK(loaded["viewer"] == 1);
  CHECK(loaded["position"] == saved);
}

TEST_CASE("serve: PDN needs neither tags nor numbers") {
  for (const char* text : {"1. 32-28 19-23", "32-28 19-23", "{Club night}\n1. 32-28 19-23 *"}) {
    CAPTURE(text);
    Visit visit;
    CHECK(visit.open(json_text({{"game", "dames"}, {"from", text}})).json()["log"].size() == 2);
  }
}

TEST_CASE("serve: a review repeats, and is made while agents play on") {
  const auto review = [] {
    Visit visit({.analyst = "best", .seed = 1});
    visit.open(R"({"game":"dames","seats":["random","random"],"seconds":0.02})");
    for (int ply = 0; ply < 12; ++ply) visit.post("step");
    const Answer first = visit.ask("POST", visit.table + "/review");
    visit.post("step");
    return (first.json().contains("thinking") ? visit.post("review") : first).json()["verdicts"];
  };
  const Json verdicts = review();
  CHECK(verdicts.size() > 4);
  CHECK(verdicts == review());
}

TEST_CASE("serve: a drag that could go two ways to different ends is refused") {
  Visit visit;
  const auto drag = [&](int from, int to) {
    Json fields;
    for (const Json& spot : visit.look().json()["picture"]["spots"].get<std::vector<Json>>()) {
      if (spot["name"] == fmt::format("square {}", from)) fields["from"] = spot["id"];
      if (spot["name"] == fmt::format("square {}", to)) fields["to"] = spot["id"];
    }
    return visit.post("enter", json_text(fields));
  };
  visit.open(R"({"game":"dames","seats":["person","person"],"from":"W:WK4:B13,20,32,37"})");
  CHECK(drag(4, 15).body == Mentions{"more than one way"});
  CHECK(drag(4, 38).json()["parts"].size() == 2);
}

TEST_CASE("records: comments are kept through PDN and JSON Lines") {
  const auto read = [](const std::string& text) {
    GameRecord record;
    read_records("a", text, {.game = [&](ReadGame& game) { record = game.record; }});
    return record;
  };
  const GameRecord record = read("{First\nof all} 1. 32-28 {a {b}} {c} 19-23 (18-23 {no}) {d} *");
  using Comments = decltype(record.comments);
  CHECK(record.comments == Comments{{0, "First of all"}, {1, "a {b} c"}, {2, "d"}});
  CHECK(read(json_line(record)).comments == record.comments);
  CHECK(read(pdn_text(record)).comments == Comments{{0, "First of all"}, {1, "a (b) c"}, {2, "d"}});
}

}  // namespace
}  // namespace tablier::testing
