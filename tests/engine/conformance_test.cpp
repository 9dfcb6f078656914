#include "tests/support/conformance.hpp"

#include <cstdlib>

#include "engine/catalogue.hpp"
#include "tests/support/checks.hpp"

namespace tablier::testing {
namespace {

/// Every game, or the one that TABLIER_GAME names.
std::vector<GameEntry> games_under_test() {
  const char* name = std::getenv("TABLIER_GAME");
  if (name == nullptr || *name == '\0') return all_games();
  return {find_game(name)};
}

}  // namespace

TEST_SUITE("conformance") {
  TEST_CASE("conformance: every game keeps the interface's promises, under each option") {
    for (const GameEntry& entry : games_under_test()) check_conformance(entry);
  }

  TEST_CASE("conformance: every game has a page of rules that names its options") {
    for (const GameEntry& entry : games_under_test()) {
      const std::string page(rules_page(entry));
      CHECK_MESSAGE(!page.empty(), "docs/games/", entry.name, ".md is missing");
      const GamePtr game = load_game(entry.name);
      for (const Option& option : game->info().options) {
        const bool named = option.key == "max-plies" || page == Mentions{option.key};
        CHECK_MESSAGE(named, "docs/games/", entry.name, ".md does not name ", option.key);
      }
    }
  }
}

}  // namespace tablier::testing
