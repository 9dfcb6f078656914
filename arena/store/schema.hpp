#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "arena/store/sqlite.hpp"

namespace tablier::sql {

/// A sort of database, with every format that it has had.
struct Schema {
  std::int64_t application_id;
  std::string_view what;  ///< For messages, such as "a store of results".
  /// Step N makes format N + 1 of format N, and format 0 is an empty database. A change of format
  /// is a new step: released ones have been run on people's files, and must stay as they are.
  std::span<const char* const> steps;

  /// Refuses another sort of database, or one of a newer format.
  std::int64_t format_of(const Database& database) const;

  /// Brings a new or an older database to the present format. Refuses any other, and leaves it as
  /// it is.
  void upgrade(const Database& database) const;
};

}  // namespace tablier::sql
