#pragma once

#include <span>
#include <string>

#include "engine/record.hpp"

namespace tablier {

struct RecordVisitor;

/// Backgammon in Jellyfish's `.mat` format, which GNU Backgammon imports: each match by itself, and
/// games for money in a row as one session, in which each player keeps one column.
///
/// Checks every move. Refuses another game, a start from a set-up position and a third player in a
/// session, none of which the format can hold.
std::string mat_text(std::span<const GameRecord> games);

/// Whether a text has the line that begins a match or a session, such as "7 point match".
bool holds_mat(std::string_view text);

/// Gives a record for each match, and for each game of a money session.
void read_mat(std::string_view name, std::string_view text, const RecordVisitor& visitor);

/// Refuses GNU Backgammon's `.sgf` and eXtreme Gammon's `.xg`, and says how to convert them.
void refuse_other_match_files(std::string_view name, std::string_view bytes);

}  // namespace tablier
