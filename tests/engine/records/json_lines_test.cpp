#include "engine/catalogue.hpp"
#include "engine/records/replay.hpp"
#include "tests/engine/records/reading.hpp"
#include "tests/support/places.hpp"

namespace tablier::testing {
namespace {

std::string json_verdict(std::string_view line) { return FileRead(line, "g.jsonl").moves(); }

TEST_CASE("json lines: a random game of every kind comes back as it was") {
  for (const GameEntry& entry : all_games()) {
    CAPTURE(entry.name);
    const GamePtr game = load_game(entry.name);
    Playthrough played(*game);
    ChanceSampler luck(1);
    Rng rng(2);
    for (luck.settle(played); !played.state().over(); luck.settle(played)) {
      played.play(game->random_move(played.state(), rng));
    }
    GameRecord record = record_of(played);
    record.players.assign(game->seats(), "\"quoted\"\nname");
    record.seed = ~std::uint64_t{0};
    const FileRead read(json_line(record), "anything");
    REQUIRE(read.moves() == join(record.moves, " "));
    CHECK(read.record().players == record.players);
    CHECK(read.record().seed == record.seed);
    CHECK(game->position_text(replay(*game, read.record()).state()) ==
          game->position_text(played.state()));
  }
}

TEST_CASE("json lines: a record has a version, and counts places from 1") {
  GameRecord record;
  record.game = "moulin";
  record.players = {"A", "B"};
  record.moves = {"d2"};
  record.result = Result::won_by(1);
  record.ending = "resignation";
  record.tags = {{"Event", "Club"}};
  CHECK(json_line(record) ==
        R"({"version":1,"game":"moulin","players":["A","B"],"result":{"places":[2,1],)"
        R"("points":[-1,1]},"ending":"resignation","tags":{"Event":"Club"},"moves":["d2"]})"
        "\n");
  const GameRecord brief = parse_json_line(json_line(record), Reading::Results);
  CHECK(brief.moves.empty());
  CHECK(brief.result->place[0] == 1);
}

TEST_CASE("json lines: a bad line is named, and the next is read") {
  const FileRead read(R"({"game":"moulin","moves":["d2","d2"]})"
                      "\n\n{\"game\":\n"
                      R"({"game":"morris","moves":["A1"]})",
                      "g.jsonl");
  REQUIRE(read.games.size() == 3);
  CHECK(read.moves(0) == Mentions{"g.jsonl:1: game 1, move 2: illegal move \"d2\""});
  CHECK(read.moves(1) == Mentions{"g.jsonl:3: game 2: the line is cut short"});
  CHECK(read.moves(2) == "a1");
}

TEST_CASE("json lines: what is no record is refused, with the cause") {
  CHECK(json_verdict(R"({"version":2,"game":"moulin","moves":[]})") == Mentions{"version 2"});
  CHECK(json_verdict(R"({"game":"moulon","moves":[]})") == Mentions{"moulin"});
  CHECK(json_verdict(R"({"game":"moulin","move":[]})") == Mentions{"\"moves\" is missing"});
  CHECK(json_verdict(R"({"game":"moulin","moves":[1]})") == Mentions{"must hold text"});
  CHECK(json_verdict(R"({"game":"moulin","players":["A"],"moves":[]})") == Mentions{"2 seats"});
  CHECK(json_verdict(R"({"game":"moulin","result":"1-0","moves":[]})") == Mentions{"places"});
  CHECK(json_verdict(R"({"set":1e999})") == Mentions{"too large"});
  CHECK(json_verdict(std::string(200'000, '[')) == Mentions{"nested more than"});
}

TEST_CASE("json lines: a result or an ending that the moves contradict is refused") {
  const auto game = [](std::string_view moves, std::string_view places, std::string_view ending) {
    return json_verdict(
        fmt::format(R"({{"game":"dames","players":["A","B"],"start":"W:W28:B23","moves":[{}],)"
                    R"("result":{{"places":[{}],"points":[1,-1]}},"ending":"{}"}})",
                    moves, places, ending));
  };
  CHECK(game("\"28x19\"", "1,2", "rules") == "28x19");
  CHECK(game("\"28x19\"", "1.0,2.0", "rules") == "28x19");
  CHECK(game("\"28x19\"", "2,1", "rules") == Mentions{"the result is not"});
  CHECK(game("", "1,2", "rules") == Mentions{"lead to \"unfinished\""});
  CHECK(game("", "1,2", "resignation").empty());
}

TEST_CASE("json lines: a long file is read in pieces, however it was saved") {
  constexpr int kGames = 1500;
  std::string text = "\xef\xbb\xbf";
  const std::string name(1000, 'x');
  for (int i = 0; i < kGames; ++i) {
    text += fmt::format(R"({{"game":"moulin","players":["{}","B"],"set":{},"moves":[]}})", name, i);
    text += "\r\n";
  }
  const Scratch scratch;
  const std::vector<GameRecord> records = load_records(scratch.write("long", text));
  REQUIRE(records.size() == kGames);
  CHECK(records.back().set == kGames - 1);
  CHECK(refusal([&] { load_records(scratch.write("bad", text + "{")); }) == Mentions{"bad:1501:"});
}

}  // namespace
}  // namespace tablier::testing
