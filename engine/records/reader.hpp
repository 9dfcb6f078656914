#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "engine/records/json_lines.hpp"

namespace tablier {

/// One game of a file, good or bad.
struct ReadGame {
  GameRecord record;        ///< Whole only if there is no error.
  std::string place;        ///< Such as "club.pdn:212: game 7".
  std::string error;        ///< Why it is rejected, with its place; empty if it is not.
  bool other_game = false;  ///< Whether it is rejected for being another kind of draughts.
  /// Of the moves as they are written, for telling games apart without reading them.
  std::uint64_t moves_hash = 0;
  std::int64_t plies = 0;  ///< About how many moves are written.
};

/// What to read of each game, and where it goes.
struct RecordVisitor {
  /// Of a whole record every move is checked.
  Reading reading = Reading::Whole;
  /// Gets each game in turn. A bad one does not stop the reading.
  std::function<void(ReadGame&)> game{};
  /// Gets each slip that leaves the moves clear, with its place. May be left empty.
  std::function<void(const std::string&)> warning{};
  /// Of the file's text, such as "windows-1252". If empty, it is detected.
  std::string encoding{};
};

/// Reads a file of JSON Lines, a game at a time, or of PDN or `.mat`; the contents tell which.
/// Refuses a file that can't be read.
void read_records(const std::string& path, const RecordVisitor& visitor);

/// The same for the bytes of such a file. `name` stands for it in messages.
void read_records(std::string_view name, std::string_view bytes, const RecordVisitor& visitor);

/// Every game of a file, checked. Refuses a file with a bad one, or with none.
std::vector<GameRecord> load_records(const std::string& path);
std::vector<GameRecord> load_records(const std::string& path, const std::string& encoding);

/// Whether a text is JSON Lines, PDN or `.mat` rather than positions, none of which starts with a
/// bracket, a comment's sign or a move's number.
bool holds_records(std::string_view text);

}  // namespace tablier
