#include "arena/results/csv_columns.hpp"

#include <algorithm>

#include "engine/support/text.hpp"
#include "engine/types.hpp"

namespace tablier {
namespace {

/// "Player 1" and "PLAYER_1" give "player1", and the other names of a column give its usual one.
std::string column_key(std::string_view title) {
  std::string key = fold(title);
  std::erase_if(key, [](char c) { return (c < 'a' || c > 'z') && (c < '0' || c > '9'); });
  if (key == "white" || key == "blancs" || key == "blanc") return "player1";
  if (key == "black" || key == "noirs" || key == "noir") return "player2";
  if (key == "resultat" || key == "resultats" || key == "results") return "result";
  return key.starts_with("joueur") ? "player" + key.substr(6) : key;
}

}  // namespace

std::optional<ResultColumns> result_columns(const CsvRows& row) {
  std::vector<std::string> keys;
  for (const std::string& cell : row.cells()) keys.push_back(column_key(cell));
  ResultColumns columns;
  const auto find = [&](const std::string& key) -> std::optional<std::size_t> {
    const auto found = std::ranges::find(keys, key);
    if (found == keys.end()) return std::nullopt;
    if (std::ranges::count(keys, key) > 1) columns.repeated = row.cell(found - keys.begin());
    return found - keys.begin();
  };
  const auto by_seat = [&](const std::string& stem) {
    std::vector<std::size_t> found;
    for (int seat = 1; seat <= kMaxSeats; ++seat) {
      const auto column = find(stem + std::to_string(seat));
      if (!column) break;
      found.push_back(*column);
    }
    return found;
  };
  columns.players = by_seat("player");
  columns.places = by_seat("place");
  columns.points = by_seat("points");
  columns.result = find("result");
  columns.game = find("game");
  columns.set = find("set");
  columns.ending = find("ending");
  columns.width = row.width();
  if (columns.places.size() != columns.players.size()) columns.places.clear();
  if (columns.points.size() != columns.players.size()) columns.points.clear();
  const bool scored = !columns.places.empty() || (columns.result && columns.players.size() == 2);
  return columns.players.size() >= 2 && scored ? std::optional(columns) : std::nullopt;
}

}  // namespace tablier
