#include "agents/bench/signature.hpp"

#include "engine/catalogue.hpp"
#include "tests/support/checks.hpp"

namespace tablier::testing {

// The figures are those that release 0.1.0 prints for `tablier bench --only nodes`. Only a change
// that is meant to alter a search or a game may alter them.
TEST_CASE("signature: the fixed searches are the release's, on any processor and compiler") {
  const std::initializer_list<std::pair<const char*, int>> released{
      {"dames", 16515},        {"moulin", 4895},
      {"fidchell", 51835},     {"awithlaknannai", 11002},
      {"alquerque", 13068},    {"lontu-holo", 6054},
      {"puluc", 1875},         {"hounds-and-jackals", 1908},
      {"pachisi", 1924},       {"chaupar", 35909},
      {"backgammon", 12315},   {"toc", 2000},
      {"president", 2000},     {"dominoes", 2000},
      {"shove-hapenny", 2600}, {"palet-glisse", 2600},
      {"shuffleboard", 2600}};
  std::uint64_t moves = 0;
  for (const auto& [game, nodes] : released) {
    const SearchSignature signature = search_signature(load_game(game));
    CHECK_MESSAGE(signature.nodes == nodes, std::string(game));
    moves = derive_seed(moves, signature.moves);
  }
  CHECK(moves == 0x167d20b2741875df);
}

}  // namespace tablier::testing
