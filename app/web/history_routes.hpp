#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "app/web/fields.hpp"
#include "arena/archive/archive.hpp"

// What the page asks of the games that are kept.

namespace tablier::web {

/// A line for each table, without its moves.
std::string summaries_json(const std::vector<KeptTable>& tables);

/// One page of those of a `state` and a `game`.
std::string history_json(const Archive& archive, const Fields& fields);

std::string personal_ratings_json(const Archive& archive);

/// As JSON Lines, but for the unfinished games in which a person may not see every hand.
std::string exported_history(const Archive& archive);

/// Takes in the bytes of such a file, and says how many of its games were new.
std::string import_history(Archive& archive, std::string_view bytes);

}  // namespace tablier::web
