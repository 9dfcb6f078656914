#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/web/fields.hpp"
#include "engine/record.hpp"

// What the page reads from outside its tables: records, the results store and a training run.

namespace tablier::web {

/// The first game of pasted JSON Lines or PDN, or nothing if the text is neither.
std::optional<GameRecord> read_record(std::string_view text);

/// The games in the bytes of a file, to choose from; or its text, if it holds no records.
std::string records_json(std::string_view bytes);

/// `format` is "jsonl", or for dames "pdn".
std::string write_record(const GameRecord& record, std::string_view format);

/// Refuses an empty path, as that of a flag which the server was not given.
std::string given_path(const std::string& path, std::string_view flag);

/// The ratings of all the games in a store, with what the terminal says of them. Without `anchors`,
/// those of each game's last tournament hold.
std::string store_ratings_json(const std::string& db, const std::vector<std::string>& anchors = {});
/// One page of a store's games, without their moves.
std::string store_games_json(const std::string& db, const Fields& fields);
GameRecord stored_game(const std::string& db, std::int64_t id);

/// A run's game and its curves, as they now stand.
std::string run_json(const std::string& folder);

}  // namespace tablier::web
