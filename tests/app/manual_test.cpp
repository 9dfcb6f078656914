#include "app/cli/command_line.hpp"
#include "engine/support/text.hpp"
#include "tests/support/program.hpp"

namespace tablier::testing {
namespace {

/// The words offered, with a space after each.
std::string completions_of(const std::string& lines) {
  const Finished finished = run_tablier({"complete"}, lines);
  CHECK(finished.status == 0);
  std::string offered;
  for (const std::string_view line : split(finished.out, '\n')) {
    if (!line.empty()) offered += std::string(line.substr(0, line.find('\t'))) + " ";
  }
  return offered;
}

}  // namespace

TEST_CASE("completion: commands, games, agents and flags are offered in their places") {
  CHECK(completions_of("tourn\n") == "tournament ");
  CHECK(completions_of("--seed\n3\ntourn\n") == "tournament ");
  CHECK(completions_of("--plugin\nmine.so\ntourn\n") == "tournament ");
  CHECK(completions_of("match\nmou\n") == "moulin ");
  CHECK(completions_of("match\n--games\n10\n--json\nmou\n") == "moulin ");
  CHECK(completions_of("match\nmoulin\ngreedy\nran\n") == "random ");
  CHECK(completions_of("match\n--opening\n") == "--openings --opening-plies ");
  CHECK(completions_of("rate\n--game\nmou\n") == "moulin ");
}

TEST_CASE("completion: nothing is offered where a file or a number goes") {
  CHECK(completions_of("rate\n\n").empty());
  CHECK(completions_of("match\nmoulin\n--db\n\n").empty());
  CHECK(completions_of("perft\nmoulin\n\n").empty());
  CHECK(completions_of("nonsense\n\n").empty());
}

TEST_CASE("manual: the man page has every command, and flags that can be pasted") {
  const std::string page = run_tablier({"manual"}).out;
  for (const auto& command : all_commands()) {
    std::vector<std::string> words;
    for (const std::string_view word : split(command->help().name, '-')) words.emplace_back(word);
    CHECK(page == Mentions{".SS \\&" + join(words, "\\-")});
  }
  CHECK(page == Mentions{"match GAME AGENT..."});
  CHECK(page == Mentions{"\\-\\-opening\\-plies VALUE"});
}

}  // namespace tablier::testing
