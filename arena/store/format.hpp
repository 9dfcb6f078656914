#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "arena/store/sqlite.hpp"
#include "engine/types.hpp"

// What the store's writer and its reader agree on. See docs/formats.md.

namespace tablier {

/// 0 for an empty database. Refuses one that is no store, or of a newer format.
std::int64_t format_of_store(const sql::Database& database);

/// Makes a new or an older database a store of the present format. Refuses any other, and leaves
/// it as it is.
void upgrade_store(const sql::Database& database);

/// Refuses a database that is no store, or one of a newer format. An older one is read as it is.
void check_store(const sql::Database& database);

/// A number for each seat, as a JSON array.
template <class Number>
std::string seat_list(std::span<const Number> numbers) {
  std::string text;
  for (const Number number : numbers) text += (text.empty() ? "[" : ",") + std::to_string(number);
  return text + "]";
}

/// Reads one back. Returns how many seats it has, or 0 if it is damaged.
int parse_seat_list(std::string_view text, std::array<int, kMaxSeats>& numbers);

/// Reads the lists of places and of points. False if either is damaged or of another length.
bool parse_stored_result(std::string_view places, std::string_view points, int seats,
                         Result& result);

[[noreturn]] void refuse_damaged_row(const sql::Database& database, std::string_view what,
                                     std::int64_t id);

}  // namespace tablier
