#pragma once

#include <string_view>

#include "app/web/fields.hpp"
#include "app/web/room.hpp"

namespace tablier::web {

/// Answers a request about one table. `action` is the method, then what follows the table's id in
/// the path: "GET", "POST /undo".
Reply answer_at_table(OpenTable& open, std::string_view action, const Fields& fields);

/// The same, for a caller that holds the table's lock.
Reply answer_in_turn(OpenTable& open, std::string_view action, const Fields& fields);

}  // namespace tablier::web
