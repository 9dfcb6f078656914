#include "agents/best/cube.hpp"

#include "tests/support/checks.hpp"

namespace tablier::testing {

// The known points of the theory: a take is worth the same as a drop where twice the equity is -1.
TEST_CASE(
    "cube: without gammons, one can take at 25% with a dead cube and at 20% with a live one") {
  CHECK(2 * cube_equities({.win = 0.25}, 0).own == doctest::Approx(-1));
  CHECK(2 * cube_equities({.win = 0.20}, 1).own == doctest::Approx(-1));
}

TEST_CASE("cube: each two gammons that one may lose cost one more win to take") {
  CHECK(2 * cube_equities({.win = 0.35, .lose_gammon = 0.2}, 0).own == doctest::Approx(-1));
}

TEST_CASE("cube: both seats agree on what it is worth, and holding it is best") {
  const CubeEquities ours = cube_equities({.win = 0.6, .win_gammon = 0.2, .lose_gammon = 0.1});
  const CubeEquities theirs = cube_equities({.win = 0.4, .win_gammon = 0.1, .lose_gammon = 0.2});
  CHECK(ours.own == doctest::Approx(-theirs.enemy));
  CHECK(ours.centred == doctest::Approx(-theirs.centred));
  CHECK(ours.own > ours.centred);
  CHECK(ours.centred > ours.enemy);
}

}  // namespace tablier::testing
