#include "arena/results/game_column.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <set>
#include <string>

#include "arena/results/csv_columns.hpp"
#include "arena/results/source.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace {

/// Such as "3", "3b", "R1-G2" and "Partie 3", but neither "Chess960" nor "10x10".
bool is_game_number(std::string_view cell) {
  constexpr std::array<std::string_view, 7> kNouns{"game",  "partie", "match", "board",
                                                   "table", "round",  "ronde"};
  const auto is_letter = [](unsigned char byte) { return byte >= 'a'; };
  std::string letters = fold(cell);
  std::erase_if(letters, std::not_fn(is_letter));
  if (cell.find_first_of("0123456789") == std::string_view::npos) return letters.size() < 2;
  return letters != "x" && (letters.size() <= 3 || std::ranges::count(kNouns, letters) > 0);
}

}  // namespace

bool column_names_games(CsvRows rows, std::size_t column) {
  constexpr std::size_t kRowsJudged = 200;
  constexpr std::size_t kFewestIds = 5;
  std::set<std::string> values;
  std::size_t filled = 0;
  while (filled < kRowsJudged && rows.next() && !result_columns(rows)) {
    if (rows.cell(column).empty() ||
        std::ranges::count(rows.cells(), "") + 1 == std::ssize(rows.cells())) {
      continue;
    }
    values.emplace(rows.cell(column));
    ++filled;
  }
  if (std::ranges::all_of(values, is_game_number)) return false;
  const auto is_ours = [](const std::string& value) { return !spec_if_ours(value).empty(); };
  return values.size() < std::max(filled, kFewestIds) || std::ranges::any_of(values, is_ours);
}

}  // namespace tablier
