#include "arena/store/schema.hpp"

#include "engine/support/error.hpp"

namespace tablier::sql {

std::int64_t Schema::format_of(const Database& database) const {
  // One query, so that all three are of one moment, even while another process makes the file.
  Statement header(database,
                   "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master) "
                   "FROM pragma_application_id, pragma_user_version");
  header.step();
  const std::int64_t format = header.integer(1);
  if (header.integer(0) == 0 && format == 0 && header.integer(2) == 0) return 0;
  if (header.integer(0) != application_id || format < 1) {
    refuse("{} is another program's database, not {}", database.path(), what);
  }
  if (format > std::ssize(steps)) {
    refuse("{} has format version {}, and this build reads up to {}; use a newer Tablier",
           database.path(), format, steps.size());
  }
  return format;
}

void Schema::upgrade(const Database& database) const {
  if (format_of(database) == std::ssize(steps)) return;
  Transaction transaction(database);
  // Asked again under the lock: another process may have been quicker.
  for (const char* step : steps.subspan(format_of(database))) database.execute(step);
  database.execute(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}",
                               application_id, steps.size()));
  transaction.commit();
}

}  // namespace tablier::sql
