#include "engine/catalogue.hpp"
#include "engine/records/json_lines.hpp"
#include "engine/records/replay.hpp"
#include "tests/app/web/visit.hpp"

namespace tablier::testing {
namespace {

/// All that seat 0 can get from a table, but for the table's id.
std::string all_shown(const Game& game, const GameRecord& record) {
  Visit visit;
  std::vector<std::string> seats(game.seats(), "random");
  seats[0] = "person";
  const Answer opened = visit.open(json_text({{"from", json_line(record)}, {"seats", seats}}));
  REQUIRE(opened.status == 200);
  std::string shown =
      visit.post("hint").body + visit.post("enter", R"({"parts":[]})").json()["choices"].dump();
  for (std::size_t ply = 0; ply <= opened.json()["log"].size(); ++ply) {
    Json view = visit.look(json_text({{"ply", ply}})).json();
    view.erase("id");
    shown += view.dump();
  }
  return shown;
}

TEST_CASE("serve: determinizations that look alike to a seat give it the same replies") {
  for (const char* spec : {"dominoes:players=3", "president", "toc", "toc:rules=no-passing"}) {
    CAPTURE(spec);
    const GamePtr game = load_game(spec);
    Playthrough played(*game);
    ChanceSampler luck(5);
    Rng rng(5);
    for (luck.settle(played); played.state().plies < 3 || played.state().actor() != 0;
         luck.settle(played)) {
      played.play(game->random_move(played.state(), rng));
    }
    const State other = game->secrets()->sample_world(game->view(played.state(), 0), rng);
    GameRecord one = record_of(Playthrough(*game, played.state()));
    GameRecord two = record_of(Playthrough(*game, other));
    one.players = two.players = std::vector<std::string>(game->seats(), "name");
    REQUIRE(one.start != two.start);
    CHECK(all_shown(*game, one) == all_shown(*game, two));
  }
}

TEST_CASE("serve: the list of moves hides the tiles that another seat was dealt and drew") {
  const GamePtr game = load_game("dominoes");
  const auto shown_with = [&](const std::string& kept, const std::string& drawn) {
    Playthrough played(*game);
    played.play_all("@6-6,6-1,5-5,5-4,5-3,5-2,5-1 @0-0,1-0,2-0,3-0,4-0,1-1," + kept + " 6-6 @" +
                    drawn + " @6-5 6-5");
    GameRecord record = record_of(played);
    record.players = {"a", "b"};
    return all_shown(*game, record);
  };
  CHECK(shown_with("2-2", "3-3") == shown_with("4-3", "2-1"));
}

TEST_CASE("serve: an agent's hand, the record and the review wait for the end of a hidden game") {
  Visit visit;
  visit.open(R"({"game":"dominoes","seats":["random","person"]})");
  CHECK(visit.look().json()["viewer"] == 1);
  CHECK(visit.look(R"({"seat":0})").status == 403);
  CHECK(visit.post("hint", R"({"seat":0})").status == 403);
  CHECK(visit.ask("GET", visit.table + "/record").status == 403);
  CHECK(visit.post("review").status == 403);

  CHECK(visit.post("resign").json()["result"]["places"] == Json{0, 1});
  CHECK(visit.look(R"({"seat":0})").status == 200);
  CHECK(visit.ask("GET", visit.table + "/record").status == 200);
  CHECK(visit.post("undo").status == 409);
}

}  // namespace
}  // namespace tablier::testing
