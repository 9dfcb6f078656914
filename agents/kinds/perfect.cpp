#include "agents/kind.hpp"
#include "agents/tables/store.hpp"
#include "agents/tables/tables.hpp"

namespace tablier {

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
                  refuse("perfect needs the table {}; make it with `{}`", file.path(),
                         file.command());
                }
                player.fingerprint = tables.name();
                player.make = [tables] { return tables.perfect_agent(); };
              }};
}

}  // namespace tablier
