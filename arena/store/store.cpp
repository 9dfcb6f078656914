#include "arena/store/store.hpp"

#include <sqlite3.h>

#include "arena/store/format.hpp"
#include "engine/support/error.hpp"
#include "engine/support/text.hpp"
#include "engine/support/version.hpp"

namespace tablier {
namespace {

sql::Database open_for_writing(const std::string& path) {
  sql::Database database(path, true);
  upgrade_store(database);
  // A commit is then one append to a log: a kill can't undo it, and a power cut can only take the
  // last few games, whole.
  database.execute("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL");
  return database;
}

/// How a stored player, in columns 1 to 3, differs from a new one of its name.
std::string difference_from(const sql::Statement& row, const Player& player,
                            std::string_view pace) {
  if (row.text(1) != player.spec) return fmt::format("was the agent {}", row.text(1));
  if (row.text(2) != player.fingerprint) return "played with another version of its files";
  if (row.text(3) == pace) return "";
  return fmt::format("played with {}", row.text(3).empty() ? "no limits set" : row.text(3));
}

}  // namespace

Store::Store(const std::string& path)
    : database_(open_for_writing(path)),
      add_game_(database_,
                "INSERT OR IGNORE INTO games (table_id, number, set_number, players, places, "
                "points, forfeited, ending, plies, seed, digest, finished) VALUES "
                "(?, ?, ?, ?, ?, ?, nullif(max(?, -1), -1), ?, ?, ?, ?, strftime('%s'))"),
      add_moves_(database_, "INSERT OR REPLACE INTO moves VALUES (last_insert_rowid(), ?, ?)") {}

Store::~Store() {
  // At rest a store is one plain file, which can be read from a read-only folder. If another
  // process has it open, this fails at once and harmlessly.
  sqlite3_busy_timeout(database_.handle(), 0);
  sqlite3_exec(database_.handle(), "PRAGMA journal_mode = DELETE", nullptr, nullptr, nullptr);
}

std::int64_t Store::enter_player(const Schedule& schedule, const Player& player) {
  const std::string& game = schedule.game->info().spec;
  const std::string pace = schedule.pace.text();
  sql::Statement find(
      database_, "SELECT id, spec, fingerprint, pace FROM players WHERE game = ? AND name = ?");
  if (find.with(game, player.name).step()) {
    const std::string difference = difference_from(find, player, pace);
    if (difference.empty()) return find.integer(0);
    // A name is free until it has played: a mistyped command must not use it up.
    sql::Statement used(database_,
                        "SELECT 1 FROM tables WHERE instr(',' || trim(players, '[]') || ',', "
                        "',' || ? || ',') AND id IN (SELECT table_id FROM games)");
    if (used.with(find.integer(0)).step()) {
      refuse(
          "{}: in {}, the player {} {}; use another store, or give this one another name: an agent "
          "by name=, and a run by its folder's",
          database_.path(), game, quote(player.name), difference);
    }
  }
  sql::Statement put(database_,
                     "INSERT INTO players VALUES (NULL, ?1, ?2, ?3, ?4, ?5) ON CONFLICT (game, "
                     "name) DO UPDATE SET spec = ?3, fingerprint = ?4, pace = ?5 RETURNING id");
  put.with(game, player.name, player.spec, player.fingerprint, pace).step();
  return put.integer(0);
}

Store::Entry Store::enter(const Schedule& schedule) {
  const GameInfo& game = schedule.game->info();
  const std::string teams = seat_list<std::uint8_t>(std::span(game.teams).first(game.seats));
  const std::string openings = schedule.openings.text(*schedule.game);
  Entry entry{.seats = game.seats};
  sql::Transaction transaction(database_);
  for (const Player& player : schedule.players) {
    entry.players.push_back(enter_player(schedule, player));
  }
  // The update changes nothing, but makes a row that is already there give its id.
  sql::Statement put(
      database_,
      "INSERT INTO tables VALUES (NULL, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (game, "
      "players, shuffled, seed, openings) DO UPDATE SET build = build RETURNING id, build");
  for (const Table& table : schedule.tables) {
    std::vector<std::int64_t> ids;
    ids.reserve(table.players.size());
    for (const int player : table.players) ids.push_back(entry.players[player]);
    put.with(game.spec, teams, seat_list<std::int64_t>(ids), table.shuffled ? 1 : 0,
             std::to_string(table.seed), openings, build_version());
    while (put.step()) {
      entry.tables.push_back(put.integer(0));
      if (put.text(1) != build_version()) entry.other_build = put.text(1);
    }
  }
  transaction.commit();
  return entry;
}

void Store::for_each_played(const Entry& entry, std::size_t table, std::int64_t count,
                            const std::function<void(PlayedGame)>& visit) const {
  sql::Statement row(database_,
                     "SELECT id, number, places, points, forfeited, ending, plies, seed, digest "
                     "FROM games WHERE table_id = ? AND number BETWEEN 0 AND ? ORDER BY number");
  std::int64_t last = -1;
  for (row.with(entry.tables[table], count - 1); row.step(); last = row.integer(1)) {
    PlayedGame game{.number = row.integer(1),
                    .seed = to_unsigned(row.text(7)).value_or(0),
                    .forfeited = row.is_null(4) ? kNobody : static_cast<Seat>(row.integer(4)),
                    .plies = static_cast<int>(row.integer(6)),
                    .digest = static_cast<std::uint64_t>(row.integer(8)),
                    .ending = std::string(row.text(5))};
    if (game.number <= last || game.number >= count ||
        (!row.is_null(4) && (game.forfeited < 0 || game.forfeited >= entry.seats)) ||
        !parse_stored_result(row.text(2), row.text(3), entry.seats, game.result)) {
      refuse_damaged_row(database_, "game", row.integer(0));
    }
    visit(std::move(game));
  }
}

void Store::add(const Entry& entry, std::size_t table, const PlayedGame& game) {
  std::vector<std::int64_t> ids(entry.seats);
  for (Seat seat = 0; seat < entry.seats; ++seat) ids[seat] = entry.players[game.seating[seat]];
  sql::Transaction transaction(database_);
  add_game_
      .with(entry.tables[table], game.number, game.set, seat_list<std::int64_t>(ids),
            seat_list<std::uint8_t>(std::span(game.result.place).first(entry.seats)),
            seat_list<int>(std::span(game.result.points).first(entry.seats)), game.forfeited,
            game.ending, game.plies, std::to_string(game.seed),
            static_cast<std::int64_t>(game.digest))
      .step();
  if (keeps_moves() && sqlite3_changes(database_.handle()) == 1) {
    add_moves_.with(game.start, game.moves).step();
  }
  transaction.commit();
}

}  // namespace tablier
