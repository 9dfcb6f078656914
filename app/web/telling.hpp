#pragma once

#include <optional>

#include "app/web/replies.hpp"
#include "engine/support/json.hpp"

// What has happened at a table, as one seat may be told it.

namespace tablier::web {

/// Adds the list of moves, what came before the first, and how the position that is looked at came
/// about.
void add_history(const Table& table, const Look& look, Json& json);

/// Null while the game goes on.
Json result_json(const Table& table);

/// The step of the throw that came just before a ply, if dice did.
std::optional<std::size_t> last_throw(const Table& table, int ply);

}  // namespace tablier::web
