#include <regex>
#include <thread>

#include "agents/catalogue.hpp"
#include "agents/serve/dxp_follower.hpp"
#include "engine/catalogue.hpp"
#include "engine/records/reader.hpp"
#include "tests/support/program.hpp"

namespace tablier::testing {
namespace {

/// A follower that plays at random, and is spoken to directly.
struct Following {
  GamePtr game = load_game("dames");
  std::unique_ptr<Agent> agent = load_player(game, "random").make();
  std::vector<std::string> sent;
  dxp::Follower follower{*game, *agent, 1,
                         [this](std::string_view message) { sent.emplace_back(message); }};

  std::string answer(const std::string& message) {
    sent.clear();
    follower.obey(message);
    return sent.empty() ? "" : sent.back();
  }
};

/// The name has 32 letters. Then come the follower's colour, the minutes and the moves.
std::string request(const std::string& rest) { return "R01" + std::string(32, ' ') + rest; }

TEST_CASE("dxp: a follower accepts, moves and ends in the protocol's fixed columns") {
  Following following;
  // White has a man on 32 and must take Black's on 28, but Black has another on 1.
  std::string board(50, 'e');
  board[31] = 'w';
  board[27] = board[0] = 'z';
  CHECK(following.answer(request("W001075BW" + board)) == "M000032230128");
  CHECK(following.sent[0].size() == 34);
  CHECK(following.sent[0].ends_with('0'));
  CHECK(following.answer("Chello").empty());
  CHECK(refusal([&] { following.answer("M0000010800"); }) == Mentions{"1-8"});
  CHECK(following.answer("B001W") == "M000032230128");
  CHECK(following.sent[0] == "K0");
  CHECK(following.answer("B009W") == "K2");
  CHECK(following.answer("E00") == "E00");
  CHECK(following.answer(request("Z001075A")).ends_with('0'));
  CHECK(following.answer("M0000322800").starts_with('M'));
  CHECK(!following.follower.obey("E01"));
}

TEST_CASE("dxp: another version or a broken request is declined") {
  Following following;
  CHECK(following.answer("R02").ends_with('1'));
  CHECK(following.answer(request("W001075BWeee")).ends_with('2'));
  CHECK(refusal([&] { following.answer("M0000322800"); }) == Mentions{"outside a game"});
}

TEST_CASE("dxp: a match is played over loopback, to its natural end") {
  Running follower(tablier_command({"engine", "dames", "--agent", "greedy", "--dxp", "0"}));
  const std::regex waiting("on (127\\.0\\.0\\.1:[0-9]+)");
  std::smatch found;
  std::string said;
  for (int look = 0; look < 3000 && !std::regex_search(said = follower.err(), found, waiting);
       ++look) {
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  REQUIRE_MESSAGE(!found.empty(), said);
  const Scratch scratch;
  const Finished match =
      run_tablier({"match", "dames", "dxp:address=" + found.str(1), "random", "--games", "4",
                   "--threads", "1", "--db", scratch.path("a.db")});
  REQUIRE_MESSAGE(match.status == 0, match.err);
  run_tablier({"export", scratch.path("a.db"), "--out", scratch.path("games.jsonl")});
  const std::vector<GameRecord> games = load_records(scratch.path("games.jsonl"));
  CHECK(games.size() == 4);
  for (const GameRecord& game : games) CHECK(game.moves.size() > 20);
  CHECK(match.err.find("forfeit") == std::string::npos);
  CHECK(follower.wait().status == 0);
}

}  // namespace
}  // namespace tablier::testing
