#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "arena/ratings/names.hpp"
#include "arena/ratings/overlap.hpp"
#include "engine/record.hpp"

namespace tablier {

/// What the ratings need of one finished game.
struct ResultRow {
  static constexpr std::int64_t kAlone = -1;

  std::array<int, kMaxSeats> players{};  ///< By seat, as `ResultTable::player` numbers them.
  Result result{};
  /// Rows with one number, from 0 up, share an opening, dice and deals.
  std::int64_t set : 56 = kAlone;
  bool forfeit : 1 = false;  ///< Whether the last side lost by a fault, and not by play.
};

/// Whether a record's `ending`, or the like in another format, tells of a forfeit.
bool tells_of_forfeit(std::string_view ending);

/// What all the rows of a table have in common.
struct TableShape {
  std::string game;  ///< A spec, or any other label.
  int seats = 2;
  Teams teams = kNoTeams;

  bool operator==(const TableShape&) const = default;
};

/// The results of one game, at 64 bytes a row.
class ResultTable {
 public:
  explicit ResultTable(TableShape shape) : shape_(std::move(shape)) {}

  /// The number of the player with this name, who is added if new.
  int player(std::string_view name);

  /// A player may fill several seats. A row in which one fills them all is only counted.
  void add(const ResultRow& row);
  /// Says whether the game became a row.
  bool add(std::span<const std::string> names, const Result& result,
           std::int64_t set = ResultRow::kAlone, bool forfeit = false);

  /// Counts a game among the byes or the unopposed, unless it has a player in each seat.
  /// Says whether it did.
  bool leave_out(std::span<const Entrant> entrants);
  /// As `add`, for names that are known to be players', whatever they look like.
  bool add_between(std::span<const std::string> players, const Result& result, std::int64_t set,
                   bool forfeit);

  const TableShape& shape() const { return shape_; }
  const std::vector<std::string>& names() const { return names_; }
  const std::vector<ResultRow>& rows() const { return rows_; }

  std::int64_t unfinished = 0;  ///< Games left out for want of a result.
  std::int64_t unopposed = 0;   ///< Games left out for want of two known players.
  std::int64_t byes = 0;        ///< Rounds that a player sat out.

 private:
  TableShape shape_;
  std::vector<std::string> names_;
  std::unordered_map<std::string, int> numbers_;
  std::vector<ResultRow> rows_;
};

/// The results of any number of games, from any number of sources.
class Results {
 public:
  static constexpr std::size_t kMostGames = 1000;

  /// The table of that shape, which is added if new. It stays where it is.
  ResultTable& table(TableShape shape);

  /// Adds a record of one of our games, finished or not.
  void add(const GameRecord& record);

  /// Starts another file, whose set numbers have nothing to do with those before it.
  void next_source(std::string name);

  /// A number for `ResultRow::set`, from the one that the present source gives.
  std::int64_t set_number(std::optional<std::int64_t> in_source);

  /// The table of one of our games, by any spelling of its spec.
  ResultTable& table_of_spec(const std::string& spec);

  const std::deque<ResultTable>& tables() const { return tables_; }

  /// For a source to tell what it knows of seeds and agents.
  Overlap& overlap() { return overlap_; }

  /// For the sources to agree on how players and games are spelled.
  Spellings& player_names() { return player_names_; }
  Spellings& game_names() { return game_names_; }

  /// Logs what makes the sources unsafe to rate together.
  void warn_of_overlap() const;

  /// The games left out for being of another kind than the one asked for.
  std::int64_t other_games() const { return other_games_; }
  void add_other_games(std::int64_t number) { other_games_ += number; }

 private:
  std::deque<ResultTable> tables_;
  std::unordered_map<std::string, std::size_t> specs_;
  std::unordered_map<std::int64_t, std::int64_t> sets_;
  std::int64_t next_set_ = 0;
  Overlap overlap_;
  Spellings player_names_;
  Spellings game_names_;
  std::int64_t other_games_ = 0;
};

}  // namespace tablier
