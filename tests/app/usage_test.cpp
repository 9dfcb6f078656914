#include "tests/support/program.hpp"

using namespace tablier::testing;

namespace {

std::string usage_error(const std::vector<std::string>& arguments) {
  const Finished finished = run_tablier(arguments);
  CHECK(finished.status == 2);
  CHECK(finished.out.empty());
  return finished.err;
}

}  // namespace

TEST_CASE("command line: an unknown command or flag suggests the nearest") {
  CHECK(usage_error({"gmaes"}) == Mentions{"did you mean \"games\""});
  CHECK(usage_error({"games", "--jsn"}) == Mentions{"did you mean \"--json\""});
}

TEST_CASE("command line: a missing or bad value is named") {
  CHECK(usage_error({"perft"}) == Mentions{"GAME is required"});
  CHECK(usage_error({"perft", "dames", "deep"}) == Mentions{"DEPTH must be a whole number"});
  CHECK(usage_error({"games", "--threads", "0"}) == Mentions{"--threads must be"});
  CHECK(usage_error({"games", "--seed", "x"}) == Mentions{"--seed must be"});
}
