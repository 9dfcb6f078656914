#pragma once

#include <cstdint>
#include <string>

#include "arena/play/schedule.hpp"
#include "arena/store/sqlite.hpp"

namespace tablier {

/// A player's row in a store.
struct Enrolment {
  std::int64_t id = 0;
  std::string notice{};  ///< Why it has another name there, if it has.
};

/// Finds or adds the row of one of the schedule's players, as `Store::enter` describes.
Enrolment enrol(const sql::Database& database, const Schedule& schedule, const Player& player);

}  // namespace tablier
