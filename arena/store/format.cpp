#include "arena/store/format.hpp"

#include <charconv>

#include "arena/store/schema.hpp"
#include "engine/support/error.hpp"

namespace tablier {
namespace {

/// "Tabl", in the header of the file.
constexpr std::int64_t kStoreApplicationId = 0x5461626c;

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
CREATE TABLE anchors (
  player_id INTEGER PRIMARY KEY REFERENCES players,
  elo TEXT NOT NULL);
)"};
constexpr sql::Schema kStoreSchema{
    .application_id = kStoreApplicationId, .what = "a store of results", .steps = kStoreSteps};

}  // namespace

std::int64_t format_of_store(const sql::Database& database) {
  return kStoreSchema.format_of(database);
}

void upgrade_store(const sql::Database& database) { kStoreSchema.upgrade(database); }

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
