#include "tests/support/example_game.hpp"

#include <algorithm>

#include "engine/catalogue.hpp"
#include "engine/support/files.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/conformance.hpp"
#include "tests/support/places.hpp"

namespace tablier::testing {
namespace {

TEST_CASE("adding a game: the example passes the conformance suite") {
  check_conformance(four_in_a_row_game());
}

TEST_CASE("adding a game: the example's seventh ply lacks the seven drops into a full column") {
  const GamePtr game = load_game(four_in_a_row_game(), "four-in-a-row");
  CHECK(game->perft(game->initial(), 7) == 823'543 - 7);
}

TEST_CASE("adding a game: in the example, a column, a row and both diagonals win") {
  const GamePtr game = load_game(four_in_a_row_game(), "four-in-a-row");
  for (const char* text :
       {"xxxx/ooo/////", "xo/xo/xo/x///", "x/ox/oox/oxox///x", "x///oxox/oox/ox/x"}) {
    const State state = game->parse_position(text);
    REQUIRE(state.over());
    CHECK(game->result(state).place[1] == 1);
  }
  CHECK(!game->parse_position("oooxxx/x/////").over());
}

TEST_CASE("adding a game: the page lists the whole example, two files of under 150 lines") {
  const std::string rules = read_file(source_path("examples/four_in_a_row.hpp"));
  const std::string code = read_file(source_path("examples/four_in_a_row.cpp"));
  const std::string page = read_file(source_path("docs/adding-a-game.md"));
  constexpr std::string_view kFence = "```cpp\n";
  std::string listed;
  for (auto at = page.find(kFence); at != std::string::npos; at = page.find(kFence, at)) {
    at += kFence.size();
    listed += (listed.empty() ? "" : "\n") + page.substr(at, page.find("```", at) - at);
  }
  CHECK(listed == rules + "\n" + code);
  CHECK(std::ranges::count(rules, '\n') < 150);
  CHECK(std::ranges::count(code, '\n') < 150);
}

}  // namespace
}  // namespace tablier::testing
