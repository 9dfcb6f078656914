#include "arena/store/roster.hpp"

#include <algorithm>

#include "engine/support/error.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace {

/// How the bearer of a name in the store differs from a new one. Both are empty if it doesn't.
struct Difference {
  std::string by_user{};     ///< In what the user chose.
  std::string by_release{};  ///< In what comes with the program.
};

/// `row` has the spec, the fingerprint, the time control and the revision in columns 1 to 4.
Difference difference_from(const sql::Statement& row, const Player& player, std::string_view pace) {
  if (row.text(1) != player.spec) return {.by_user = fmt::format("was the agent {}", row.text(1))};
  const bool other_files = row.text(2) != player.fingerprint;
  if (other_files && !player.shipped_network) {
    return {.by_user = "played with another version of its files"};
  }
  if (row.text(3) != pace) {
    return {.by_user =
                fmt::format("played with {}", row.text(3).empty() ? "no limits set" : row.text(3))};
  }
  if (row.integer(4) != player.revision) {
    return {.by_release = fmt::format("played as revision {} and is now revision {}",
                                      row.integer(4), player.revision)};
  }
  return {.by_release =
              other_files ? "played with another shipped network or other exact tables" : ""};
}

/// A name is free until it has played: a mistyped command must not use it up.
bool has_played(const sql::Database& database, std::int64_t id) {
  sql::Statement used(database,
                      "SELECT 1 FROM tables WHERE instr(',' || trim(players, '[]') || ',', "
                      "',' || ? || ',') AND id IN (SELECT table_id FROM games)");
  return used.with(id).step();
}

/// What stands in the way of giving `name` to `player`.
Difference claim_on(const std::string& name, const sql::Database& database,
                    const Schedule& schedule, const Player& player) {
  sql::Statement row(
      database,
      "SELECT id, spec, fingerprint, pace, revision FROM players WHERE game = ? AND name = ?");
  if (!row.with(schedule.game->info().spec, name).step()) return {};
  Difference difference = difference_from(row, player, schedule.pace.text());
  if (difference.by_user.empty() && difference.by_release.empty()) return {};
  return has_played(database, row.integer(0)) ? difference : Difference{};
}

/// The first of NAME@2, NAME@3 and so on that is already this player's, or nobody's.
std::string successor_name(const sql::Database& database, const Schedule& schedule,
                           const Player& player) {
  for (int number = 2;; ++number) {
    std::string name = fmt::format("{}@{}", player.name, number);
    const auto bears_it = [&](const Player& other) { return fold(other.name) == fold(name); };
    if (std::ranges::any_of(schedule.players, bears_it)) continue;
    const Difference claim = claim_on(name, database, schedule, player);
    if (claim.by_user.empty() && claim.by_release.empty()) return name;
  }
}

}  // namespace

Enrolment enrol(const sql::Database& database, const Schedule& schedule, const Player& player) {
  const std::string& game = schedule.game->info().spec;
  const Difference claim = claim_on(player.name, database, schedule, player);
  if (!claim.by_user.empty()) {
    refuse(
        "{}: in {}, the player {} {}; use another store, or give this one another name: an agent "
        "by name=, and a run by its folder's",
        database.path(), game, quote(player.name), claim.by_user);
  }
  Enrolment enrolment;
  std::string name = player.name;
  if (!claim.by_release.empty()) {
    name = successor_name(database, schedule, player);
    enrolment.notice = fmt::format(
        "{}: in {}, {} {}, so it plays as the new player {}; its earlier games stay under the old "
        "name",
        database.path(), game, quote(player.name), claim.by_release, quote(name));
  }
  sql::Statement put(
      database,
      "INSERT INTO players VALUES (NULL, ?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT (game, name) "
      "DO UPDATE SET spec = ?3, fingerprint = ?4, pace = ?5, revision = ?6 RETURNING id");
  put.with(game, name, player.spec, player.fingerprint, schedule.pace.text(), player.revision)
      .step();
  enrolment.id = put.integer(0);
  return enrolment;
}

}  // namespace tablier
