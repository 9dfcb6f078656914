#pragma once

#include <string>
#include <utility>
#include <vector>

#include "app/web/opponents.hpp"
#include "app/web/table.hpp"

// The JSON that the page reads, whose types are written out in page/types.js.

namespace tablier::web {

/// Every built-in game with a picture of it, and what else the server has to show.
std::string gallery_json(const SiteOptions& options);

/// What a player chooses from before a game: its options, seats and opponents; and its rules.
std::string setup_json(const Game& game, const SiteOptions& options);

/// How a table is looked at.
struct Look {
  Seat viewer = 0;
  int ply = 0;
  /// The parts of a move so far, and those that may follow. Both are empty unless it is the
  /// viewer's turn.
  std::vector<paint::Part> entered{};
  std::vector<paint::Choice> choices{};
  bool may_move = false;
  std::vector<int> numbers{};  ///< Of each entered part, among the choices that there were.
};

/// A table at one ply, with nothing that the viewer may not see.
std::string table_json(const std::string& id, const Table& table, const Look& look);

/// A table in one line of the list of open games.
std::string summary_json(const std::string& id, const Table& table);

/// For the present, unless a ply is given.
std::string hint_json(const Table& table, Seat viewer, const Analysis& analysis,
                      std::optional<int> ply = {});
std::string review_json(const Table& table, const Review& review, Seat viewer = 0);

}  // namespace tablier::web
