#include <array>
#include <utility>

#include "agents/catalogue.hpp"
#include "agents/serve/serve.hpp"
#include "engine/catalogue.hpp"
#include "engine/support/files.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/places.hpp"

namespace tablier::testing {

TEST_CASE("ugi: each seat's field of go holds that seat's own time") {
  const Scratch scratch;
  const std::string bot =
      "while read -r c r; do case $c in ugi) echo ugiok;; isready) echo readyok;; "
      "go) echo $r >asked; echo bestmove d7;; esac; done";
  const std::string spec =
      "ugi:cmd=sh,arg=-c,arg=" + Spec::escape(bot) + ",dir=" + Spec::escape(scratch.path(""));
  const GamePtr game = load_game("moulin");
  Playthrough play(*game);
  play.play_all("a1");
  const std::array<std::optional<Clock>, 2> clocks{Clock{.remaining = 45, .increment = 0.5},
                                                   Clock{.remaining = 60, .increment = 1}};
  Turn turn(play);
  turn.clock = clocks[1];
  turn.clocks = clocks;
  load_player(game, spec).make()->choose(turn);
  CHECK(read_file(scratch.path("asked")) == "p1time 45000 p2time 60000 p1inc 500 p2inc 1000\n");
}

TEST_CASE("ugi: our engine takes back the default of each option that it declares") {
  const auto answer = [](const std::string& line) {
    std::optional<std::string> unread = line;
    std::string said;
    serve_engine({.game = load_game("moulin"),
                  .agent = "random",
                  .read = [&] { return std::exchange(unread, std::nullopt); },
                  .write = [&](std::string_view text) { said += text; }});
    return said;
  };
  CHECK(answer("setoption name Agent value random").empty());
  CHECK(answer("setoption name UGI_Game value moulin").empty());
  CHECK(answer("setoption name UGI_Seed value <empty>").empty());
  CHECK(answer("setoption name UGI_Seed value -1") == Mentions{"takes a whole number"});
}

}  // namespace tablier::testing
