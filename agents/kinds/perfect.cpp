#include "agents/kind.hpp"
#include "agents/tables/store.hpp"
#include "agents/tables/tables.hpp"
#include "engine/position_index.hpp"

namespace tablier {
namespace {

/// A warning that the largest table of a game is not enough for every position, if it isn't.
std::string reach_of(const Game& game, const TableFile& largest) {
  const IndexInfo index = game.info().entry.index(game)->info();
  if (index.whole_game) return "";
  const std::string extent = index.covers.substr(0, index.covers.find(';'));
  return fmt::format(". It covers only {}{}; for any other position, use the agent best", extent,
                     largest.pieces() ? fmt::format(", up to {} pieces", *largest.pieces()) : "");
}

}  // namespace

AgentKind perfect_kind() {
  return {.name = "perfect",
          .summary = "plays from the table that `tablier solve` makes",
          .keys = "",
          .suits = [](const Game& game) { return game.info().entry.index != nullptr; },
          .load =
              [](const GamePtr& game, Spec& /*spec*/, Player& player) {
                const Tables tables = cached_tables(game);
                if (tables.name().empty()) {
                  const TableFile file = TableFile::required_for(*game, tables_folder()).front();
                  refuse("perfect needs the table {}; make it with `{}`{}", file.path(),
                         file.command(), reach_of(*game, file));
                }
                player.fingerprint = tables.name();
                player.make = [tables] { return tables.perfect_agent(); };
              }};
}

}  // namespace tablier
