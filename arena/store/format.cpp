#include "arena/store/format.hpp"

#include <charconv>

#include "engine/support/error.hpp"

namespace tablier {
namespace {

/// "Tabl", in the header of the file.
constexpr std::int64_t kStoreApplicationId = 0x5461626c;

/// Step N makes format N + 1 of format N, and format 0 is an empty database. A change of format is
/// a new step: those here have been run on people's files, and must stay as they are.
constexpr std::array kStoreSteps{R"(
CREATE TABLE players (
  id INTEGER PRIMARY KEY,
  game TEXT NOT NULL,
  name TEXT NOT NULL,
  spec TEXT NOT NULL,
  fingerprint TEXT NOT NULL,
  pace TEXT NOT NULL,
  UNIQUE (game, name));
CREATE TABLE tables (
  id INTEGER PRIMARY KEY,
  game TEXT NOT NULL,
  teams TEXT NOT NULL,
  players TEXT NOT NULL,
  shuffled INTEGER NOT NULL,
  seed TEXT NOT NULL,
  openings TEXT NOT NULL,
  build TEXT NOT NULL,
  UNIQUE (game, players, shuffled, seed, openings));
CREATE TABLE games (
  id INTEGER PRIMARY KEY,
  table_id INTEGER NOT NULL REFERENCES tables,
  number INTEGER NOT NULL,
  set_number INTEGER NOT NULL,
  players TEXT NOT NULL,
  places TEXT NOT NULL,
  points TEXT NOT NULL,
  forfeited INTEGER,
  ending TEXT NOT NULL,
  plies INTEGER NOT NULL,
  seed TEXT NOT NULL,
  digest INTEGER NOT NULL,
  finished INTEGER NOT NULL,
  UNIQUE (table_id, number));
CREATE TABLE moves (
  game_id INTEGER PRIMARY KEY REFERENCES games,
  start TEXT NOT NULL,
  moves TEXT NOT NULL);
)",
                                 R"(
ALTER TABLE players ADD COLUMN revision INTEGER NOT NULL DEFAULT 1;
ALTER TABLE tables ADD COLUMN shared_seed TEXT;
CREATE TABLE lapses (
  game_id INTEGER NOT NULL REFERENCES games,
  seat INTEGER NOT NULL,
  overruns INTEGER NOT NULL,
  overrun_microseconds INTEGER NOT NULL,
  random_fallbacks INTEGER NOT NULL,
  PRIMARY KEY (game_id, seat));
)"};
constexpr std::int64_t kStoreFormat = kStoreSteps.size();

}  // namespace

std::int64_t format_of_store(const sql::Database& database) {
  // One query, so that all three are of one moment, even while another process makes the store.
  sql::Statement header(database,
                        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master) "
                        "FROM pragma_application_id, pragma_user_version");
  header.step();
  const std::int64_t format = header.integer(1);
  if (header.integer(0) == 0 && format == 0 && header.integer(2) == 0) return 0;
  if (header.integer(0) != kStoreApplicationId || format < 1) {
    refuse("{} is another program's database, not a store of results", database.path());
  }
  if (format > kStoreFormat) {
    refuse("{} has format version {}, and this build reads up to {}; use a newer Tablier",
           database.path(), format, kStoreFormat);
  }
  return format;
}

void upgrade_store(const sql::Database& database) {
  if (format_of_store(database) == kStoreFormat) return;
  sql::Transaction transaction(database);
  // Asked again under the lock: another process may have been quicker.
  for (std::int64_t step = format_of_store(database); step < kStoreFormat; ++step) {
    database.execute(kStoreSteps.at(step));
  }
  database.execute(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}",
                               kStoreApplicationId, kStoreFormat));
  transaction.commit();
}

void check_store(const sql::Database& database) {
  if (format_of_store(database) == 0) refuse("{} is empty: it holds no games", database.path());
}

int parse_seat_list(std::string_view text, std::array<int, kMaxSeats>& numbers) {
  if (!text.starts_with('[') || !text.ends_with(']')) return 0;
  const char* at = text.data();
  for (int seat = 0; seat < kMaxSeats; ++seat) {
    const auto [next, error] = std::from_chars(at + 1, &text.back(), numbers[seat]);
    if (error != std::errc{}) break;
    if (next == &text.back()) return seat + 1;
    if (*next != ',') break;
    at = next;
  }
  return 0;
}

bool parse_stored_result(std::string_view places, std::string_view points, int seats,
                         Result& result) {
  std::array<int, kMaxSeats> numbers{};
  if (seats < 2 || parse_seat_list(places, numbers) != seats) return false;
  for (Seat seat = 0; seat < seats; ++seat) {
    if (numbers[seat] < 0 || numbers[seat] > UINT8_MAX) return false;
    result.place[seat] = static_cast<std::uint8_t>(numbers[seat]);
  }
  return parse_seat_list(points, result.points) == seats;
}

void refuse_damaged_row(const sql::Database& database, std::string_view what, std::int64_t id) {
  refuse("{} is damaged: {} {} makes no sense", database.path(), what, id);
}

}  // namespace tablier
