#include <thread>

#include "app/web/thought.hpp"
#include "tests/app/web/visit.hpp"

namespace tablier::testing {
namespace {

constexpr const char* kMoulinTable = R"({"game":"moulin","seats":["person","random"]})";

TEST_CASE("serve: a request can't name a command, a file or any key of an agent") {
  Visit visit;
  for (const std::string spec : {"ugi:cmd=true", "ugi", "hub", "dxp", "sanmill", "gnubg", "perfect",
                                 "greedy:net=x.safetensors", "mcts:time=9999", "run", "agent-1"}) {
    CAPTURE(spec);
    const char* game = spec == "gnubg" ? "backgammon" : (spec == "sanmill" ? "moulin" : "dames");
    const Answer answer = visit.open(json_text({{"game", game}, {"seats", {"person", spec}}}));
    CHECK(answer.status == 400);
    CHECK(answer.body == Mentions{"is not an opponent"});
  }
  for (const char* path : {"/../CMakeLists.txt", "/board/../main.js", "/api/ratings", "/api/run"}) {
    CHECK(visit.ask("GET", path).status == 404);
  }
}

TEST_CASE("serve: an agent of the command line is seated by its number, under its name") {
  Visit visit({.agents = {"mcts:sims=5,name=Ada"}});
  const Answer answer = visit.open(R"({"game":"moulin","seats":["agent-1","person"]})");
  CHECK(answer.json()["sitters"][0]["name"] == "Ada");
  CHECK(visit.post("step").json()["ply"] == 1);
  CHECK(refusal([] { Visit({.agents = {"mtcs"}}); }) == Mentions{"mcts"});
  CHECK(refusal([] { Visit({.analyst = "mtcs"}); }) == Mentions{"mcts"});
}

TEST_CASE("serve: the agents that a pasted record names are never loaded") {
  Visit visit;
  const std::string line =
      R"({"version":1,"game":"moulin","players":["a","b"],"agents":["ugi:cmd=true","ugi:cmd=true"],"moves":["d2"]})";
  REQUIRE(visit.open(json_text({{"from", line}})).status == 200);
  const Json after = visit.post("step").json();
  CHECK(after["ply"] == 1);
  CHECK(after["result"].is_null());
}

TEST_CASE("serve: a game that is lost by force says so, and can start from a fair opening") {
  Visit visit;
  CHECK(visit.ask("GET", "/api/setup", R"({"game": "fidchell"})").body ==
        Mentions{"With best play, Black wins"});
  CHECK(visit.open(R"({"game": "fidchell", "seats": ["person", "person"], "fair": 1})")
            .json()["ply"] > 2);
  CHECK(visit.open(R"({"game": "puluc", "seats": ["person", "person"], "fair": 1})").status == 400);
}

TEST_CASE("serve: two people may agree to a draw, but a bot declines an early one") {
  Visit visit;
  visit.open(R"({"game": "dames", "seats": ["person", "person"]})");
  CHECK(visit.post("draw").json()["result"]["ending"] == "agreement");
  visit.open(R"({"game": "dames", "seats": ["person", "random"]})");
  CHECK(visit.post("draw").body == Mentions{"declines"});
}

TEST_CASE("serve: resigning with the cube at 8 loses 8 points") {
  Visit visit;
  REQUIRE(visit
              .open(R"({"game":"backgammon:cube=true","seats":["person","random"],)"
                    R"("from":"4HPwATDgc/ABMA:AwEAAAAAAAAE"})")
              .status == 200);
  CHECK(visit.post("resign").json()["result"]["points"] == Json{-8, 8});
}

TEST_CASE("serve: one game past the limit is refused, until another is closed") {
  Visit visit;
  for (int i = 0; i < 64; ++i) REQUIRE(visit.open(kMoulinTable).status == 200);
  const Answer refused = visit.open(kMoulinTable);
  CHECK(refused.status == 429);
  CHECK(refused.body == Mentions{"64 games"});
  CHECK(visit.ask("DELETE", visit.table).status == 200);
  CHECK(visit.look().status == 404);
  CHECK(visit.open(kMoulinTable).status == 200);
}

TEST_CASE("serve: thinking time and a game's length have limits") {
  Visit visit;
  CHECK(visit.open(R"({"game":"moulin","seats":["person","mcts"],"seconds":10.5})").body ==
        Mentions{"seconds must be from 0.01 to 10"});
  CHECK(visit.open(R"({"game":"moulin:max-plies=20001","seats":["person","mcts"]})").status == 400);

  const web::Thought<int> endless(0.001, [](const std::atomic<bool>& stop) {
    while (!stop) std::this_thread::yield();
    return 7;
  });
  while (!endless.poll()) continue;
  CHECK(endless.poll() == 7);
}

TEST_CASE("serve: a table answers, and can be closed, while its agent thinks without end") {
  Visit visit({.agents = {"mcts:time=100000"}});
  REQUIRE(visit.open(R"({"game":"dames","seats":["agent-1","person"]})").status == 200);
  CHECK(visit.ask("POST", visit.table + "/step").json().contains("thinking"));
  CHECK(visit.look().json()["ply"] == 0);
  CHECK(visit.ask("DELETE", visit.table).status == 200);
}

TEST_CASE("serve: a malformed request is a 400, and changes nothing") {
  Visit visit;
  const std::string before = visit.open(kMoulinTable).body;
  for (const std::string& body : std::vector<std::string>{
           "{", "[]", "7", std::string(100'000, '['), R"({"parts":[[0]]})", R"({"parts":{"a":0}})",
           R"({"parts":[24]})", R"({"parts":[-1]})", R"({"parts":[0,0]})", R"({"parts":[1e99]})",
           R"({"parts":[true]})", R"({"seat":2})", R"({"seat":[0,1]})", "{\"parts\":\"\xff\"}"}) {
    CAPTURE(body.substr(0, 40));
    CHECK(visit.post("enter", body).status == 400);
  }
  CHECK(visit.post("move", R"({"move":"z9"})").status == 400);
  CHECK(visit.open(R"({"game":"moulin","seats":["person"]})").body == Mentions{"has 2 seats"});
  CHECK(visit.look().body == before);
}

TEST_CASE("serve: a move out of turn, or made for an older position, is a conflict") {
  Visit visit;
  const int version = visit.open(kMoulinTable).json()["version"];
  CHECK(visit.post("move", R"({"move":"d2"})").status == 200);
  CHECK(visit.post("move", R"({"move":"a1"})").status == 409);
  CHECK(visit.post("step").json()["ply"] == 2);
  CHECK(visit.post("enter", json_text({{"parts", {0}}, {"version", version}})).status == 409);
}

TEST_CASE("serve: a move that is taken back meets the same dice") {
  Visit visit;
  visit.open(R"({"game":"backgammon","seats":["person","person"]})");
  const auto play_best = [&] {
    const Json hint = visit.post("hint").json()["hints"][0];
    return visit.post("move", json_text({{"move", hint["move"]}})).json()["position"];
  };
  for (int ply = 0; ply < 4; ++ply) {
    const Json first = play_best();
    CHECK(visit.post("undo").json()["ply"] == ply);
    CHECK(play_best() == first);
  }
}

TEST_CASE("serve: twenty games run at once") {
  Visit visit;
  std::array<int, 20> plies{};
  std::vector<std::jthread> watchers;
  for (int& ply : plies) {
    visit.open(R"({"game":"dames:max-plies=8","seats":["random","greedy"]})");
    watchers.emplace_back([&visit, &ply, step = visit.table + "/step"] {
      for (Answer answer{200, ""}; answer.status == 200 && ply < 8;) {
        answer = visit.ask("POST", step);
        ply = answer.json().value("ply", ply);
      }
    });
  }
  watchers.clear();
  CHECK(std::ranges::count(plies, 8) == 20);
}

}  // namespace
}  // namespace tablier::testing
