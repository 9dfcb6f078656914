#include "app/terminal/dialogue.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>

#include "app/terminal/move_menu.hpp"
#include "engine/catalogue.hpp"
#include "engine/records/reader.hpp"
#include "engine/records/replay.hpp"
#include "engine/support/files.hpp"
#include "engine/support/text.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/places.hpp"

namespace tablier::testing {
namespace {

/// A game at which the lines of a script are typed.
struct Scripted final : Console {
  Scripted(std::string_view spec, std::vector<std::string> seats, const std::string& start = "")
      : table(setup_of(spec, std::move(seats), start)) {}

  static TableSetup setup_of(std::string_view spec, std::vector<std::string> seats,
                             const std::string& start) {
    TableSetup setup{.game = load_game(spec), .seats = std::move(seats), .seed = 5};
    setup.seats.resize(setup.game->seats(), "random");
    setup.record.start = start;
    setup.adviser = "greedy";
    return setup;
  }

  /// What the screen shows for these lines.
  std::string type(std::deque<std::string> typed) {
    lines = std::move(typed);
    screen.clear();
    hold_dialogue(table, *this, file);
    return screen;
  }

  void write(std::string_view text) override { screen += without_ink(text); }
  void wipe() override { screen.clear(); }
  std::optional<std::string> ask(std::string_view prompt) override {
    write(prompt);
    if (lines.empty()) return std::nullopt;
    std::string line = lines.front();
    lines.pop_front();
    return line;
  }

  std::vector<std::string> tokens() const { return table.playthrough().tokens(); }

  Scratch scratch;
  SaveFile file{scratch.path("game.jsonl"), ""};
  TableGame table;
  std::deque<std::string> lines;
  std::string screen;
};

TEST_CASE("play: in every game a person can follow a hint, undo, and be saved by the input's end") {
  for (const GameEntry& entry : all_games()) {
    CAPTURE(entry.name);
    Scripted play(entry.name, {"human"});
    const std::string screen = play.type({"hint", "board", "moves", "rules", "help", "quit"});
    REQUIRE(screen == Mentions{"Hint:"});
    const std::string hinted(words(std::string_view(screen).substr(screen.find("Hint:")))[1]);
    const std::vector<std::string> before = play.tokens();
    play.type({hinted, "quit"});
    const std::vector<std::string> after = play.tokens();
    REQUIRE(after.size() > before.size());
    CHECK(after[before.size()] == hinted);
    play.type({"undo"});
    CHECK(play.tokens() == before);
    CHECK(load_records(play.scratch.path("game.jsonl"))[0].moves == before);
  }
}

TEST_CASE("play: agents alone play to the end, and the record replays") {
  Scripted play("puluc", {"random", "greedy"});
  CHECK(play.type({}) == Mentions{" won. "});
  CHECK(replay(play.table.game(), play.table.record()).state().over());
}

TEST_CASE("play: a mistyped move shows the legal ones and changes nothing") {
  Scripted play("dames", {"human"});
  for (const std::string typed : {"32-29", "10", "0", "", "hnit", "\x1b[2J"}) {
    const std::string screen = play.type({typed, "quit"});
    CHECK(screen.substr(screen.find("White (you)> ")) == Mentions{"9) 35-30"});
    CHECK(screen.find('\x1b') == std::string::npos);
    CHECK(play.tokens().empty());
  }
}

TEST_CASE("play: a move is picked by its text or number, and where moves are numbers, by #") {
  Scripted dames("dames", {"human", "human"});
  dames.type({"1", " 19 23 ", "#9", "quit"});
  CHECK(dames.tokens().size() == 3);
  CHECK((dames.tokens()[0] == "31-26" && dames.tokens()[1] == "19-23"));

  Scripted sowing("lontu-holo", {"human", "human"});
  CHECK(sowing.type({"3", "quit"}) == Mentions{"#1 1"});
  CHECK(sowing.tokens() == std::vector<std::string>{"3"});
}

TEST_CASE("play: Enter plays the only move, and a finished game can be taken back") {
  Scripted play("dames", {"human"}, "W:W32:B28");
  CHECK(play.type({"", "1", "quit"}) == Mentions{"Game over: White (you) won. Black has no pieces "
                                                 "left.\nundo, save or quit> the game is over"});
  play.type({"undo", "quit"});
  CHECK(!play.table.over());
}

TEST_CASE("play: a long list is cut, and can be searched under the same numbers") {
  const GamePtr game = load_game("moulin");
  const MoveMenu menu(*game, game->parse_position("W:Wa1,d2,g7:Ba4,b6,e3,f4:H0,0"));
  // Three flying men have 17 empty points each.
  CHECK(menu.overview() == Mentions{"and 21 more"});
  CHECK(menu.matching("g7- g4") == "  51) g7-g4\n");
  CHECK(menu.near("g7-g5") == Mentions{"51) g7-g4"});
}

TEST_CASE("play: undoing a move and making it again brings the same dice") {
  Scripted play("hounds-and-jackals", {"human", "human"});
  std::deque<std::string> script(12, "#1");
  play.type(script);
  const std::vector<std::string> first = play.tokens();
  script.insert(script.begin(), 12, "undo");
  CHECK(play.type(script) == Mentions{"Taken back"});
  CHECK(play.tokens() == first);
}

TEST_CASE("play: a person sees only their own hand, at a shared screen too") {
  const std::string start = "turn=0:hands=6-5,1-0/5-4,3-2,2-2:line=6-6";
  const auto shows = [](const std::string& screen, char high, char low) {
    return std::ranges::any_of(std::string_view("-|:"), [&](char sign) {
      return screen.find({high, sign, low}) != std::string::npos ||
             screen.find({low, sign, high}) != std::string::npos;
    });
  };
  const std::string alone =
      Scripted("dominoes", {"human"}, start).type({"board", "hint", "6-5", "board"});
  CHECK((shows(alone, '1', '0') && !shows(alone, '3', '2')));

  const std::string waiting = Scripted("dominoes", {"human", "human"}, start).type({"", "6-5"});
  CHECK((!shows(waiting, '1', '0') && !shows(waiting, '3', '2')));
  const std::string second = Scripted("dominoes", {"human", "human"}, start).type({"", "6-5", ""});
  CHECK((!shows(second, '1', '0') && shows(second, '3', '2')));
  CHECK(second == Mentions{"Red laid the 6-5 against the 6."});
}

TEST_CASE("play: a man that is hit is told of, and drawn on the bar") {
  Scripted play("backgammon", {"human", "human"});
  Playthrough hit(play.table.game());
  hit.play_all("@21 24/23,13/11 @51");
  const std::string screen =
      Scripted("backgammon", {"human", "human"}, play.table.game().position_text(hit.state()))
          .type({"8/3,3/2", "quit"});
  const std::size_t told = screen.find("Black hit a man to the bar.");
  REQUIRE(told != std::string::npos);
  CHECK(screen.find("|O|") > told);
  CHECK(screen == Mentions{"|O|"});
}

TEST_CASE("play: two agents of one spec go by their sides, and a hint is a sentence") {
  const std::string screen = Scripted("president", {"human"}).type({"hint", "1", "quit"});
  CHECK(screen == Mentions{"seat 2: random, as Yellow"});
  CHECK(screen.find("random-2") == std::string::npos);
  CHECK(screen == Mentions{"Red gave Green "});
  CHECK(screen == Mentions{" looks best"});
}

TEST_CASE("play: resigning loses the game, for a partner too") {
  Scripted play("toc", {"human"});
  CHECK(play.type({"resign", "save"}) == Mentions{"Red and Yellow resigned."});
  const Result result = *load_records(play.scratch.path("game.jsonl"))[0].result;
  CHECK((result.place[0] == 1 && result.place[1] == 0 && result.place[2] == 1));
}

TEST_CASE("play: a draw is agreed by the other person, or by an agent that stands no better") {
  Scripted people("dames", {"human", "human"});
  CHECK(people.type({"draw", "no"}) == Mentions{"declined"});
  people.type({"draw", "yes"});
  CHECK(people.table.record().ending == "agreement");
  CHECK(Scripted("dames", {"human"}).type({"draw"}) == Mentions{"before move 20"});
  CHECK(Scripted("dames", {"human"}, "W:W46:B1,2,3,4,5,K10,K15").type({"draw"}) ==
        Mentions{"plays on to win"});
  Scripted level("dames", {"human"}, "W:WK1:BK50");
  level.type({"draw"});
  CHECK(level.table.record().result->place[0] == level.table.record().result->place[1]);
  CHECK(Scripted("puluc", {"human"}).type({"draw"}) == Mentions{"no draw by agreement"});
}

TEST_CASE("play: resigning with the cube at 8 loses 8 points") {
  Scripted play("backgammon:cube=true", {"human", "human"}, "4HPwATDgc/ABMA:AwEAAAAAAAAE");
  play.type({"resign"});
  CHECK(play.table.record().result->points[0] == -8);
}

TEST_CASE("play: saving replaces no other file, and a failure to save loses nothing") {
  Scripted play("moulin", {"human"});
  const std::string other = play.scratch.write("notes.txt", "mine");
  CHECK(play.type({"save " + other, "save " + other + "/x", "d2", "quit"}) ==
        Mentions{"exists already"});
  CHECK(read_file(other) == "mine");
  CHECK(play.tokens().size() == 2);

  play.file = SaveFile(other + "/x", "");
  CHECK(play.type({"1"}) == Mentions{R"("moves":["d2",)"});
}

TEST_CASE("play: in a match a game is resigned by its degree, and the match goes on") {
  Scripted game("backgammon:match=7", {"human", "human"});
  CHECK(game.type({"resign gamon"}) == Mentions{"gammon"});
  CHECK(game.type({"resign gammon"}) == Mentions{"won 2 points."});
  CHECK_FALSE(game.table.over());
}

}  // namespace
}  // namespace tablier::testing
