#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "app/web/fields.hpp"
#include "engine/record.hpp"

// What the page reads from outside its tables: records, the results store and a training run.

namespace tablier::web {

/// The first game of pasted JSON Lines or PDN, or nothing if the text is neither.
std::optional<GameRecord> read_record(std::string_view text);

/// `format` is "jsonl", or for dames "pdn".
std::string write_record(const GameRecord& record, std::string_view format);

/// The ratings of all the games in a store.
std::string store_ratings_json(const std::string& db);
/// One page of a store's games, without their moves.
std::string store_games_json(const std::string& db, const Fields& fields);
GameRecord stored_game(const std::string& db, std::int64_t id);

/// A run's game and its curves, as they now stand.
std::string run_json(const std::string& folder);

}  // namespace tablier::web
