#include "arena/store/reader.hpp"

#include <fmt/format.h>

#include <limits>

#include "arena/store/format.hpp"
#include "arena/store/store.hpp"
#include "engine/support/files.hpp"
#include "engine/support/text.hpp"
#include "os/files.hpp"

namespace tablier {
namespace {

/// What `result_of` reads, and what `record_of` reads after it.
constexpr std::string_view kResultColumns =
    "SELECT id, table_id, set_number, players, places, points, forfeited, seed";
constexpr std::string_view kRecordColumns =
    ", ending, start, moves, number, strftime('%Y.%m.%d', finished, 'unixepoch') "
    "FROM games LEFT JOIN moves ON game_id = id";

std::string record_query(std::string_view rest) {
  return std::string(kResultColumns).append(kRecordColumns).append(rest);
}

}  // namespace

bool is_store_file(const std::string& path) {
  constexpr std::string_view kMark = "SQLite format 3";
  // Looking into a pipe would take its first bytes from whoever reads it next.
  if (!is_plain_file(path)) return false;
  std::string start(kMark.size(), ' ');
  return os::open(path, os::Open::Read).read(start).has_value() && start == kMark;
}

StoreReader::StoreReader(const std::string& path)
    : own_(sql::Database::for_reading(path)), database_(&*own_) {
  database_->execute("PRAGMA query_only = ON; BEGIN");
  check_store(*database_);
  read_lists();
}

StoreReader::StoreReader(const Store& store) : database_(&store.database()) { read_lists(); }

void StoreReader::read_lists() {
  const std::string query =
      fmt::format("SELECT id, game, name, spec, fingerprint, pace, {} FROM players ORDER BY id",
                  format_of_store(*database_) >= 2 ? "revision" : "1");
  sql::Statement player(*database_, query.c_str());
  while (player.step()) {
    place_of_player_[player.integer(0)] = static_cast<int>(players_.size());
    players_.push_back({std::string(player.text(1)), std::string(player.text(2)),
                        std::string(player.text(3)), std::string(player.text(4)),
                        std::string(player.text(5)), static_cast<int>(player.integer(6))});
  }
  sql::Statement table(*database_, "SELECT id, teams, game FROM tables");
  while (table.step()) {
    std::array<int, kMaxSeats> teams{};
    TableRow row{.seats = parse_seat_list(table.text(1), teams),
                 .game = std::string(table.text(2))};
    bool sound = table.integer(0) >= 0 && table.integer(0) <= std::numeric_limits<int>::max();
    bool opposed = false;
    for (Seat seat = 0; seat < row.seats; ++seat) {
      sound = sound && teams[seat] >= 0 && teams[seat] < kMaxSeats;
      opposed = opposed || teams[seat] != teams[0];
      row.teams[seat] = static_cast<std::uint8_t>(teams[seat]);
    }
    if (!sound || !opposed) refuse_damaged_row(*database_, "table", table.integer(0));
    tables_[table.integer(0)] = std::move(row);
  }
}

std::int64_t StoreReader::count() const { return database_->number("SELECT count(*) FROM games"); }

StoredResult StoreReader::result_of(const sql::Statement& row) const {
  StoredResult game{.id = row.integer(0)};
  const auto check = [&](bool sound) {
    if (!sound) refuse_damaged_row(*database_, "game", game.id);
  };
  const auto table = tables_.find(row.integer(1));
  check(table != tables_.end());
  game.set = (table->first << 32) | static_cast<std::uint32_t>(row.integer(2));
  game.seats = table->second.seats;
  game.teams = table->second.teams;
  check(parse_seat_list(row.text(3), game.players) == game.seats);
  for (Seat seat = 0; seat < game.seats; ++seat) {
    const auto player = place_of_player_.find(game.players[seat]);
    check(player != place_of_player_.end() && players_[player->second].game == table->second.game);
    game.players[seat] = player->second;
  }
  check(parse_stored_result(row.text(4), row.text(5), game.seats, game.result));
  if (!row.is_null(6)) {
    check(row.integer(6) >= 0 && row.integer(6) < game.seats);
    game.forfeited = static_cast<Seat>(row.integer(6));
  }
  game.seed = to_unsigned(row.text(7));
  return game;
}

GameRecord StoreReader::record_of(const sql::Statement& row) const {
  const StoredResult game = result_of(row);
  GameRecord record;
  record.game = players_[game.players[0]].game;
  for (Seat seat = 0; seat < game.seats; ++seat) {
    record.players.push_back(players_[game.players[seat]].name);
    record.agents.push_back(players_[game.players[seat]].spec);
  }
  record.result = game.result;
  record.set = game.set;
  record.seed = game.seed;
  record.ending = row.text(8);
  record.start = row.text(9);
  for (const std::string_view token : words(row.text(10))) record.moves.emplace_back(token);
  record.tags = {{"Date", std::string(row.text(12))},
                 {"Round", std::to_string(static_cast<std::uint64_t>(row.integer(11)) + 1)}};
  return record;
}

void StoreReader::for_each_result(const std::function<void(const StoredResult&)>& visit) const {
  sql::Statement row(*database_, (std::string(kResultColumns) + " FROM games ORDER BY id").c_str());
  while (row.step()) visit(result_of(row));
}

std::optional<GameRecord> StoreReader::record(std::int64_t id) const {
  sql::Statement row(*database_, record_query(" WHERE id = ?").c_str());
  if (!row.with(id).step()) return std::nullopt;
  return record_of(row);
}

void StoreReader::for_each_record(
    const std::function<bool(std::int64_t, GameRecord)>& visit) const {
  sql::Statement row(*database_, record_query(" ORDER BY table_id, number").c_str());
  while (row.step() && visit(row.integer(0), record_of(row))) {
  }
}

}  // namespace tablier
