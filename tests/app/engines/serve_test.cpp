#include "agents/serve/serve.hpp"

#include "agents/outside/replies.hpp"
#include "engine/catalogue.hpp"
#include "engine/support/text.hpp"
#include "tests/support/checks.hpp"

namespace tablier::testing {
namespace {

std::string answers_to(const std::string& game, const std::string& script,
                       const std::string& agent = "mcts") {
  const std::vector<std::string_view> lines = split(script, ';');
  std::size_t next = 0;
  std::string said;
  serve_engine({.game = load_game(game),
                .agent = agent,
                .read = [&]() -> std::optional<std::string> {
                  if (next == lines.size()) return std::nullopt;
                  return std::string(lines[next++]);
                },
                .write = [&](std::string_view line) { said.append(line) += ';'; }});
  return said;
}

TEST_CASE("engine: an endless search answers isready at once, and moves only at stop") {
  const std::string said = answers_to("moulin", "ugi;position startpos;go infinite;isready;stop");
  CHECK(said == Mentions{"ugiok;readyok;info depth"});
  CHECK(said == Mentions{";bestmove "});
  CHECK(answers_to("moulin", "ugi;go movetime 100000000;quit") == Mentions{";bestmove "});
}

TEST_CASE("engine: it tells of each depth while it thinks, over both protocols") {
  const std::string ugi =
      answers_to("dames", "ugi;position startpos;go depth 3;isready", "alphabeta");
  CHECK(ugi == Mentions{";info depth 1 "});
  CHECK(ugi == Mentions{";info depth 3 "});
  const std::string hub =
      answers_to("dames", "hub;init;pos start;level depth=3;go think", "alphabeta");
  CHECK(hub == Mentions{";info depth=1 "});
  CHECK(hub == Mentions{" pv=\""});
}

TEST_CASE("engine: pondering ends at a hit, with a move and the reply that it expects") {
  const std::string said = answers_to(
      "dames",
      "ugi;setoption name Ponder value true;position startpos;go ponder depth 4;isready;ponderhit",
      "alphabeta");
  CHECK(said.find("readyok") < said.find("bestmove"));
  CHECK(said.substr(said.find("bestmove")) == Mentions{" ponder "});
  CHECK(
      answers_to(
          "dames",
          "hub;set-param name=ponder value=true;init;pos start;level depth=4;go ponder;ponder-hit",
          "alphabeta") == Mentions{" ponder="});
}

TEST_CASE("engine: queries follow the rules") {
  CHECK(answers_to("dames",
                   "position startpos moves 32-28;query p1turn;query gameover;query result") ==
        "response false;response false;response none;");
  CHECK(answers_to("dames", "position fen W:W32:B28 moves 32x23;query gameover;query result") ==
        "response true;response p1win;");
}

TEST_CASE("engine: no move is given for a refused position, a finished game or a throw") {
  CHECK(
      answers_to("moulin", "position startpos moves a1;position startpos moves a1 a1;go nodes 1") ==
      Mentions{"the last position was refused;bestmove none;"});
  CHECK(answers_to("dames", "position fen B:W50:B;go") == Mentions{"over;bestmove none;"});
  CHECK(answers_to("backgammon", "go") == Mentions{"chance acts"});
  for (const char* line : {"position", "position fen", "position moves", "go nodes", "go depth x",
                           "setoption", "setoption name Agent value nobody", "query", "uci"}) {
    CHECK(answers_to("moulin", line).starts_with("info string error: "));
  }
}

TEST_CASE("engine: every query and every go is answered, after a refusal too") {
  // The eighth move draws by repetition, so the ninth is refused.
  const std::string refused =
      "position fen W:WK1,K2,46:BK45,K50,5 moves 1-6 45-40 6-1 40-45 1-6 45-40 6-1 40-45 1-6;";
  CHECK(answers_to("dames", refused + "query p1turn").ends_with("refused;response false;"));
  CHECK(answers_to("dames", refused + "query gameover").ends_with(";response true;"));
  CHECK(answers_to("dames", refused + "query result").ends_with(";response none;"));
  CHECK(answers_to("dames", "query p3turn").ends_with(";response false;"));
  CHECK(answers_to("dames", "query weather").ends_with(";response none;"));
  CHECK(answers_to("dames", "go nodes many").ends_with(";bestmove none;"));
}

TEST_CASE("engine: an agent whose spec would make a line of its own is refused") {
  for (const char* agent : {"random:name=\"a\nbestmove a1\"", "random:name=\"a\rbestmove a1\""}) {
    CHECK(refusal([&] { answers_to("moulin", "ugi", agent); }) == Mentions{"a line break"});
  }
}

TEST_CASE("engine: the first line chooses Hub") {
  const std::string position = "W" + std::string(27, 'e') + "beeew" + std::string(18, 'e');
  CHECK(
      answers_to("dames", "hub;init;ping;pos pos=" + position + ";level move-time=0.01;go think") ==
      Mentions{"wait;ready;pong;done move=32x23x28;"});
  CHECK(answers_to("dames", "hub;pos pos=W;go think") == Mentions{"error message="});
  CHECK(refusal([] { answers_to("moulin", "hub"); }) == Mentions{"for dames"});
}

TEST_CASE("replies: Hub's values may be quoted, empty or missing") {
  const HubLine line(R"(id name=Scan author="Fabien Letouzey" flag empty="" open="a b)");
  CHECK(line.command == "id");
  CHECK(line.find("author") == "Fabien Letouzey");
  CHECK(line.find("flag") == "");
  CHECK(line.find("empty") == "");
  CHECK(line.find("open") == "a b");
  CHECK_FALSE(line.find("Letouzey"));
  CHECK(HubLine("done = ==\"").command == "done");
}

TEST_CASE("replies: the name of a UGI option may hold spaces") {
  CHECK(declared_ugi_option("option name Clear Hash type button") == "Clear Hash");
  CHECK_FALSE(declared_ugi_option("option name"));
  CHECK(word_after("info score 3 bestmove\td6 ponder a1", "bestmove") == "d6");
  CHECK(word_after("bestmove", "bestmove").empty());
}

TEST_CASE("replies: GNU Backgammon's plays and cube actions") {
  CHECK(gnubg_play("    1. Cubeless 0-ply   8/5 6/5                      Eq.: +0.159") ==
        "8/5 6/5");
  CHECK_FALSE(gnubg_play("1. No double           +0.092"));
  const auto action = [](const std::string& text) {
    const CubeAction read = gnubg_cube_action("Proper cube action: " + text).value_or(CubeAction{});
    return fmt::format("{} {}", read.doubles ? "double" : "roll", read.takes ? "take" : "drop");
  };
  CHECK(action("No double, take (23.8%)") == "roll take");
  CHECK(action("Double, take") == "double take");
  CHECK(action("Redouble, pass") == "double drop");
  CHECK(action("Too good to double, pass (5.0%)") == "roll drop");
}

}  // namespace
}  // namespace tablier::testing
