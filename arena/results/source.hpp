#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "arena/ratings/result_table.hpp"
#include "engine/records/tags.hpp"

namespace tablier {

/// One text file of results while it is read: where its games go, and what is said about it.
class ResultSource {
 public:
  static constexpr std::size_t kLongestName = kMostTagBytes;

  /// `game` is that of results which don't name theirs.
  ResultSource(Results& results, std::string name, std::string game = {})
      : results_(results), name_(std::move(name)), game_(std::move(game)) {}

  Results& results() { return results_; }
  const std::string& name() const { return name_; }
  std::string game() const { return game_.empty() ? "results" : game_; }
  /// Whether one game was asked for, so that the others are to be left out.
  bool has_game() const { return !game_.empty(); }

  /// The table of two seats for a game, which need not be one of ours.
  ResultTable& two_seats(const std::string& game);

  /// Keeps the first few warnings, and says that there were more.
  void warn(std::string message);
  void warn(std::int64_t line, std::string_view message);
  const std::vector<std::string>& warnings() const { return warnings_; }

  [[noreturn]] void refuse_line(std::int64_t line, std::string_view message) const;

  /// Refuses a name that is too long to be one.
  void check_name(std::int64_t line, std::string_view name) const;

  /// The spelling that stands for a player's name, or a game's, in all the sources. A new variant
  /// of a known name gets a warning.
  const Spellings::Name& player(std::int64_t line, std::string_view name);
  const std::string& game_named(std::int64_t line, std::string_view name);

 private:
  Results& results_;
  std::string name_;
  std::string game_;
  std::map<std::string, ResultTable*> tables_;
  std::vector<std::string> warnings_;
};

/// The canonical spec of one of our games, or "" for any other text.
std::string spec_if_ours(std::string_view text);

/// A club's table of results, with any of the usual separators.
void read_csv_results(std::string_view text, ResultSource& source);

/// The players and results of PGN. Moves are passed over unchecked.
void read_pgn_results(std::string_view text, ResultSource& source);

}  // namespace tablier
