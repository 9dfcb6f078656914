#include "arena/store/store.hpp"

#include <sqlite3.h>

#include <cmath>
#include <utility>

#include "arena/store/format.hpp"
#include "arena/store/roster.hpp"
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

constexpr double kMicroseconds = 1e6;

/// `rows` gives the lapses of the game with this id.
void read_lapses(sql::Statement& rows, std::int64_t id, int seats, PlayedGame& game) {
  for (rows.with(id, seats - 1); rows.step();) {
    game.lapses.at(rows.integer(0)) = {
        .overruns = rows.integer(1),
        .overrun_seconds = static_cast<double>(rows.integer(2)) / kMicroseconds,
        .random_fallbacks = rows.integer(3)};
  }
}

void write_lapses(const sql::Database& database, std::int64_t id, const PlayedGame& game) {
  for (Seat seat = 0; seat < kMaxSeats; ++seat) {
    const Lapses& lapses = game.lapses[seat];
    if (lapses.overruns == 0 && lapses.random_fallbacks == 0) continue;
    sql::Statement(database, "INSERT OR REPLACE INTO lapses VALUES (?, ?, ?, ?, ?)")
        .with(id, seat, lapses.overruns, std::llround(lapses.overrun_seconds * kMicroseconds),
              lapses.random_fallbacks)
        .step();
  }
}

}  // namespace

Store::Store(const std::string& path)
    : database_(open_for_writing(path)),
      add_game_(database_,
                "INSERT OR IGNORE INTO games (table_id, number, set_number, players, places, "
                "points, forfeited, ending, plies, seed, digest, finished) VALUES "
                "(?, ?, ?, ?, ?, ?, nullif(max(?, -1), -1), ?, ?, ?, ?, strftime('%s'))"),
      add_moves_(database_, "INSERT OR REPLACE INTO moves VALUES (?, ?, ?)") {}

Store::~Store() {
  // At rest a store is one plain file, which can be read from a read-only folder. If another
  // process has it open, this fails at once and harmlessly.
  sqlite3_busy_timeout(database_.handle(), 0);
  sqlite3_exec(database_.handle(), "PRAGMA journal_mode = DELETE", nullptr, nullptr, nullptr);
}

Store::Entry Store::enter(const Schedule& schedule) {
  const GameInfo& game = schedule.game->info();
  const std::string teams = seat_list<std::uint8_t>(std::span(game.teams).first(game.seats));
  const std::string openings = schedule.openings.text(*schedule.game);
  Entry entry{.seats = game.seats};
  sql::Transaction transaction(database_);
  for (const Player& player : schedule.players) {
    Enrolment enrolment = enrol(database_, schedule, player);
    entry.players.push_back(enrolment.id);
    if (!enrolment.notice.empty()) entry.notices.push_back(std::move(enrolment.notice));
  }
  // The update changes nothing, but makes a row that is already there give its id.
  sql::Statement put(
      database_,
      "INSERT INTO tables VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, nullif(?, '')) ON CONFLICT (game, "
      "players, shuffled, seed, openings) DO UPDATE SET build = build RETURNING id, build, "
      "shared_seed");
  for (const Matchup& table : schedule.tables) {
    std::vector<std::int64_t> ids;
    ids.reserve(table.players.size());
    for (const int player : table.players) ids.push_back(entry.players[player]);
    put.with(game.spec, teams, seat_list<std::int64_t>(ids), table.shuffled ? 1 : 0,
             std::to_string(table.seed), openings, build_version(),
             table.shared_seed ? std::to_string(*table.shared_seed) : "");
    while (put.step()) {
      entry.tables.push_back(put.integer(0));
      entry.shared_seeds.push_back(to_unsigned(put.text(2)));
      if (put.text(1) != build_version()) entry.other_build = put.text(1);
    }
  }
  transaction.commit();
  return entry;
}

void Store::for_each_played(const Entry& entry, std::size_t table, std::int64_t count,
                            const std::function<void(PlayedGame)>& visit, bool with_moves) const {
  sql::Statement row(database_,
                     "SELECT id, number, places, points, forfeited, ending, plies, seed, digest "
                     "FROM games WHERE table_id = ? AND number BETWEEN 0 AND ? ORDER BY number");
  sql::Statement lapses(database_,
                        "SELECT seat, overruns, overrun_microseconds, random_fallbacks FROM lapses "
                        "WHERE game_id = ? AND seat BETWEEN 0 AND ?");
  sql::Statement moves(database_, "SELECT start, moves FROM moves WHERE game_id = ?");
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
    read_lapses(lapses, row.integer(0), entry.seats, game);
    if (with_moves) {
      if (!moves.with(row.integer(0)).step())
        refuse("the store has no moves of game {}", game.number + 1);
      game.start = moves.text(0);
      game.moves = moves.text(1);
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
  if (sqlite3_changes(database_.handle()) == 1) {
    const std::int64_t id = sqlite3_last_insert_rowid(database_.handle());
    if (keeps_moves()) add_moves_.with(id, game.start, game.moves).step();
    write_lapses(database_, id, game);
  }
  transaction.commit();
}

}  // namespace tablier
