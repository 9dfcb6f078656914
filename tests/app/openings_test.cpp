#include <set>

#include "engine/support/text.hpp"
#include "tests/support/program.hpp"

namespace tablier::testing {
namespace {

std::size_t different_openings(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), "openings");
  const Finished listed = run_tablier(arguments);
  REQUIRE(listed.status == 0);
  const std::vector<std::string_view> lines = split(trim(listed.out), '\n');
  CHECK(std::set(lines.begin(), lines.end()).size() == lines.size());
  return lines.size();
}

TEST_CASE("openings: each position is listed once") {
  // Each side has nine first moves, whatever the other does.
  CHECK(different_openings({"dames", "2"}) == 81);
  CHECK(different_openings({"dames", "1", "--moves", "32-28"}) == 9);
  // White's two men may have come in either order.
  CHECK(different_openings({"moulin", "3"}) == 24 * 23 / 2 * 22);
  // A piece comes in by each of the five throws.
  CHECK(different_openings({"puluc", "1"}) == 5);
  CHECK(run_tablier({"openings", "dominoes", "1"}).err == Mentions{"too many to list"});
  CHECK(run_tablier({"openings", "shuffleboard", "1"}).err == Mentions{"too many to list"});
}

TEST_CASE("openings: the two-move ballots of dames leave out the two that give a man away") {
  CHECK(different_openings(
            {"dames", "2", "--without", "31-27 16-21", "--without", "32-27 16-21"}) == 79);
  CHECK(run_tablier({"openings", "dames", "2", "--without", "31-27"}).err ==
        Mentions{"not on the list"});
  CHECK(run_tablier({"openings", "dames", "2", "--json"}).out ==
        Mentions{R"("moves":["31-27","16-21"])"});
}

/// The games of a match from such a file, as JSON Lines; or why it is refused.
std::string games_from(const std::string& name, std::string_view text,
                       const std::vector<std::string>& more = {}) {
  const Scratch scratch;
  std::vector<std::string> command{"match",      "dames",
                                   "random",     "random",
                                   "--games",    "2",
                                   "--db",       scratch.path("a.db"),
                                   "--openings", scratch.write(name, text)};
  command.insert(command.end(), more.begin(), more.end());
  const Finished played = run_tablier(command);
  return played.err + run_tablier({"export", scratch.path("a.db")}).out;
}

TEST_CASE("openings: a match starts with the moves of a file of games") {
  const Mentions opening{R"("moves":["33-28","18-22",)"};
  CHECK(games_from("book.pdn", "[White \"Ann\"]\n\n1. 33-28 18-22 *\n") == opening);
  CHECK(games_from("book", "1. 33-28 18-22 *") == opening);
  CHECK(games_from("book.jsonl",
                   "{\"game\":\"moulin\",\"moves\":[\"d2\"]}\n"
                   R"({"game":"dames","moves":["33-28","18-22"]})") == opening);
  CHECK(games_from("book.pdn", "1. 33-28 33-28 *") == Mentions{"book.pdn:1: game 1, move 1"});
  CHECK(games_from("book.pdn", "33-28 * 33-28 *") == Mentions{"only 1 different position"});
}

TEST_CASE("openings: a finished game is no opening, unless it is cut short") {
  const std::string won = "[FEN \"W:W33:B19\"] 33-28 19-23 28x19 2-0";
  CHECK(games_from("book.pdn", won) == Mentions{"the game is over"});
  CHECK(games_from("book.pdn", won, {"--opening-plies", "1"}) == Mentions{R"("moves":["33-28",)"});
}

}  // namespace
}  // namespace tablier::testing
