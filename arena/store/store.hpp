#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "arena/play/schedule.hpp"
#include "arena/store/sqlite.hpp"

namespace tablier {

/// A store of results, open for writing. A game is safe from a kill as soon as it is added.
/// Several processes of one machine may use one file at once; one thread at a time may use this
/// object. `StoreReader` reads it.
class Store {
 public:
  /// The rows of a schedule's players and tables.
  struct Entry {
    int seats = 0;
    std::vector<std::int64_t> players{};
    std::vector<std::int64_t> tables{};
    std::string other_build{};  ///< That began one of the tables, if not this build.
    /// Each table's `Matchup::shared_seed`, as it was when the table was first entered.
    std::vector<std::optional<std::uint64_t>> shared_seeds{};
    std::vector<std::string> notices{};  ///< One for each player that is stored under a new name.
  };

  /// Makes the file if need be. With an empty path, results are kept in memory, without moves.
  explicit Store(const std::string& path);
  Store(const Store&) = delete;
  Store& operator=(const Store&) = delete;
  ~Store();

  bool keeps_moves() const { return !database_.path().empty(); }
  const sql::Database& database() const { return database_; }

  /// Finds or adds the rows. Refuses a player whose name has stood for another agent, another
  /// version of its files or another time control, since their games would be rated as one
  /// player's. One that differs only in its revision or its shipped network is stored as NAME@2, or
  /// the next such name.
  Entry enter(const Schedule& schedule);

  /// The games of a table that have a number under `count`, in order, without what the
  /// schedule knows, their sets and seatings, and without moves unless they are asked for.
  void for_each_played(const Entry& entry, std::size_t table, std::int64_t count,
                       const std::function<void(PlayedGame)>& visit, bool with_moves = false) const;

  /// Adds a game at that place in the schedule's tables, unless another process just has.
  void add(const Entry& entry, std::size_t table, const PlayedGame& game);

 private:
  sql::Database database_;
  sql::Statement add_game_;
  sql::Statement add_moves_;
};

}  // namespace tablier
