#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "arena/play/played_game.hpp"
#include "arena/store/sqlite.hpp"
#include "engine/record.hpp"

namespace tablier {

class Store;

/// A player of one game. The same name in another game is another player.
struct StoredPlayer {
  std::string game;  ///< The spec.
  std::string name;
  std::string spec;
  std::string fingerprint;
  std::string pace;
  int revision = 1;
};

/// What ratings need of a stored game.
struct StoredResult {
  std::int64_t id = 0;
  std::int64_t set = 0;  ///< Equal for the games of one set, which need not be neighbours.
  int seats = 0;
  Teams teams = kNoTeams;
  Seating players{};  ///< Places in `StoreReader::players`, all of one game.
  Result result{};
  Seat forfeited = kNobody;
  std::optional<std::uint64_t> seed{};
};

/// Whether the file starts as every SQLite database does. False if it can't be read.
bool is_store_file(const std::string& path);

/// A store of results as it was when this was made, even while a tournament adds to it. Keep it no
/// longer than needed: a tournament can't start on a file that is being read.
class StoreReader {
 public:
  /// Refuses a file that is missing, damaged, no store, or of a newer format.
  explicit StoreReader(const std::string& path);
  /// Reads a store that this process is writing, which must outlive it and not change meanwhile.
  explicit StoreReader(const Store& store);
  StoreReader(const StoreReader&) = delete;
  StoreReader& operator=(const StoreReader&) = delete;

  const std::string& path() const { return database_->path(); }
  const sql::Database& database() const { return *database_; }

  /// Some may have no games.
  const std::vector<StoredPlayer>& players() const { return players_; }
  std::int64_t count() const;

  /// Every game, without reading any moves, in the order in which they ended. That depends on the
  /// threads; the sets and their contents don't.
  void for_each_result(const std::function<void(const StoredResult&)>& visit) const;

  /// Nothing if no game has that id. Ids count from 1.
  std::optional<GameRecord> record(std::int64_t id) const;

  /// Whole games in the order of their schedules, until `visit` returns false.
  void for_each_record(const std::function<bool(std::int64_t id, GameRecord)>& visit) const;

 private:
  struct TableRow {
    int seats = 0;
    Teams teams = kNoTeams;
    std::string game{};
  };

  void read_lists();
  StoredResult result_of(const sql::Statement& row) const;
  GameRecord record_of(const sql::Statement& row) const;

  std::optional<sql::Database> own_;
  const sql::Database* database_;
  std::vector<StoredPlayer> players_;
  std::map<std::int64_t, int> place_of_player_;
  std::map<std::int64_t, TableRow> tables_;
};

}  // namespace tablier
