#include "arena/store/anchors.hpp"

#include <fmt/format.h>

#include "arena/store/format.hpp"
#include "arena/store/store.hpp"
#include "engine/support/text.hpp"

namespace tablier {

void keep_anchors(const Store& store, const std::string& game, const std::vector<Anchor>& anchors) {
  sql::Transaction transaction(store.database());
  sql::Statement(store.database(),
                 "DELETE FROM anchors WHERE player_id IN (SELECT id FROM players WHERE game = ?)")
      .with(game)
      .step();
  sql::Statement put(store.database(),
                     "INSERT INTO anchors SELECT id, ? FROM players WHERE game = ? AND name = ?");
  for (const Anchor& anchor : anchors) {
    put.with(fmt::format("{}", anchor.elo), game, anchor.name).step();
  }
  transaction.commit();
}

std::vector<Anchor> kept_anchors(const StoreReader& store, const std::string& game) {
  std::vector<Anchor> anchors;
  if (format_of_store(store.database()) < 2) return anchors;
  sql::Statement row(store.database(),
                     "SELECT name, elo, id FROM anchors JOIN players ON id = player_id "
                     "WHERE game = ?");
  for (row.with(game); row.step();) {
    const std::optional<double> elo = to_real(row.text(1));
    if (!elo) refuse_damaged_row(store.database(), "the anchor of player", row.integer(2));
    anchors.push_back({std::string(row.text(0)), *elo});
  }
  return anchors;
}

}  // namespace tablier
