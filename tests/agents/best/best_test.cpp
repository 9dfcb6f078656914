#include <filesystem>

#include "agents/catalogue.hpp"
#include "agents/network/source.hpp"
#include "engine/catalogue.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/places.hpp"

namespace tablier::testing {
namespace {

/// What `best` answers in a game of backgammon with the cube, after these moves.
std::string cube_move(const std::string& position, const std::string& played) {
  const GamePtr game = load_game("backgammon:cube=true");
  Playthrough playthrough(*game, game->parse_position(position));
  playthrough.play_all(played);
  const auto agent = load_player(game, "best:tables=false").make();
  agent->reset(1);
  return game->move_text(playthrough.state(), agent->choose(Turn(playthrough)));
}

}  // namespace

TEST_CASE(
    "best: every game ships a network of its own, within its size, that says how it was made") {
  std::size_t total = 0;
  for (const GameEntry& entry : all_games()) {
    INFO(entry.name);
    const GamePtr game = load_game(entry.name);
    std::optional<Network> network = shipped_network(*game);
    REQUIRE(network);
    CHECK(network->shape.game == entry.name);
    CHECK(network->notes["command"] == Mentions{"tablier train " + std::string(entry.name)});
    const std::size_t bytes = network_bytes(*network, Storage::Float16).size();
    CHECK(bytes <= (entry.name == "dames" || entry.name == "backgammon" ? 4'000'000 : 1'000'000));
    total += bytes;
  }
  CHECK(total <= 20'000'000);
}

TEST_CASE("best: every choice of options has a shipped network") {
  for (const GameEntry& entry : all_games()) {
    std::vector<std::string> specs{std::string(entry.name) + ":max-plies=100"};
    const GamePtr usual = load_game(entry.name);
    for (const Option& option : usual->info().options) {
      for (const std::string& spec : std::vector(specs)) {
        for (const std::string& choice : option.choices) {
          if (choice != option.fallback)
            specs.push_back(fmt::format("{},{}={}", spec, option.key, choice));
        }
      }
    }
    for (const std::string& spec : specs) {
      INFO(spec);
      CHECK(shipped_network(*load_game(spec)));
    }
  }
}

TEST_CASE("best: it takes the network that was trained on the most of the options in force") {
  const auto trained_on = [](const char* spec) {
    return shipped_network(*load_game(spec)).value_or(Network{}).shape.game;
  };
  CHECK(trained_on("president:deals=8") == "president");
  CHECK(trained_on("president:players=5,deals=8") == "president:players=5");
  CHECK(trained_on("shove-hapenny:coins=9,wins=2") == "shove-hapenny:coins=9,wins=2");
  CHECK(trained_on("shove-hapenny:coins=9,wins=2,rules=grenobloise") ==
        "shove-hapenny:wins=2,rules=grenobloise");
  CHECK(trained_on("awithlaknannai:huffing=true") == "awithlaknannai:huffing=true");
  CHECK(trained_on("awithlaknannai:huffing=true,board=kolowis") ==
        "awithlaknannai:board=kolowis,huffing=true");
}

TEST_CASE("best: all that is built in stays under 25 MB") {
  std::uintmax_t total = 0;
  for (const char* folder : {"networks", "ladders", "books"}) {
    for (const auto& file : std::filesystem::directory_iterator(source_path(folder))) {
      total += file.file_size();
    }
  }
  CHECK(total < 25'000'000);
}

TEST_CASE("best: a depth that the host gives is reached, however many nodes that takes") {
  const GamePtr game = load_game("dames");
  const Playthrough playthrough(*game);
  const auto agent = load_player(game, "best:tables=false").make();
  agent->reset(1);
  Turn turn(playthrough);
  const int deeper = agent->analyse(turn, 1).depth + 2;
  turn.limits.depth = deeper;
  agent->reset(1);
  CHECK(agent->analyse(turn, 1).depth == deeper);
}

TEST_CASE("best: it plays legal moves in every game, and under other options") {
  std::vector<std::string> specs{"backgammon:cube=true", "president:players=5", "toc:players=2",
                                 "awithlaknannai:board=kolowis", "moulin:flying=false"};
  for (const GameEntry& entry : all_games()) specs.emplace_back(entry.name);
  for (const std::string& spec : specs) {
    INFO(spec);
    const GamePtr game =
        load_game(spec + (spec.find(':') == std::string::npos ? ":" : ",") + "max-plies=12");
    for (const Player& player :
         load_players(game, {"best:level=1", "best:nodes=50,tables=false"})) {
      const auto agent = player.make();
      agent->reset(3);
      Playthrough playthrough(*game);
      ChanceSampler luck(3);
      for (luck.settle(playthrough); !playthrough.state().over(); luck.settle(playthrough)) {
        const std::string token =
            game->move_text(playthrough.state(), agent->choose(Turn(playthrough)));
        REQUIRE(refusal([&] { playthrough.play(token); }).empty());
      }
    }
  }
}

// The other side has one man left, on its ace point. Ours are on 2 and 2, 1 and 3, or 3 and 5.
TEST_CASE("best: it doubles a last roll that wins 26 times in 36, which is still a take") {
  CHECK(cube_move("AQAAGAAAAAAAAA:cAkAAAAAAAAE", "") == "double");
  CHECK(cube_move("AQAAGAAAAAAAAA:cAkAAAAAAAAE", "double") == "take");
}

TEST_CASE("best: it drops when 34 rolls in 36 lose, and does not double with 14 winning") {
  CHECK(cube_move("AQAAJAAAAAAAAA:cAkAAAAAAAAE", "double") == "drop");
  CHECK(cube_move("AQAAkAAAAAAAAA:cAkAAAAAAAAE", "") == "roll");
}

// The mover has 14 winning rolls of 36, and then the other side bears off its last man.
TEST_CASE("best: the score decides the cube") {
  const std::string last_roll = "XGID=---A-A------------------a-:0:0:1:00:";
  CHECK(cube_move(last_roll + "0:0:0:7:10", "") == "roll");
  CHECK(cube_move(last_roll + "5:6:0:7:10", "") == "double");
  // With 26 winning rolls the take is close for money, and far out of reach at 2-away each.
  CHECK(cube_move("XGID=--B---------------------a-:0:0:1:00:5:5:0:7:10", "double") == "drop");
}

TEST_CASE("best: every agent with the network finishes a won game of a match") {
  const GamePtr game = load_game("backgammon:match=7");
  const Playthrough last(
      *game, game->parse_position("XGID=-A----A-----------------a-:0:0:1:61:0:0:0:7:10"));
  for (const Player& player :
       load_players(game, {"best", "policy", "greedy", "greedy:net=shipped"})) {
    INFO(player.spec);
    CHECK(game->move_text(last.state(), player.make()->choose(Turn(last))) == "6/off,1/off");
  }
}

}  // namespace tablier::testing
